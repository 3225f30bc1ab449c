"""The web client's files, served under a URL that changes whenever any of them does.

Browsers can therefore cache them for ever, and never mix the modules of two releases.
"""

from hashlib import sha256
from pathlib import Path

_FOLDER = Path(__file__).with_name("static") / "rollbook"

FILES = {
    path.relative_to(_FOLDER).as_posix(): path.read_bytes() for path in sorted(_FOLDER.rglob("*.*"))
}
RELEASE = sha256(repr(FILES).encode()).hexdigest()[:12]
ROOT = f"/static/client/{RELEASE}"
