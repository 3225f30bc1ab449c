"""The public Python names, as docs/python-api.md lists them."""

import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs/python-api.md"


def public_names():
    rows = re.findall(r"^\| `([\w.]+)` \| (.+?) \|", PAGE.read_text(), re.M)
    return [f"{module}:{name}" for module, names in rows for name in re.findall(r"\w+", names)]
