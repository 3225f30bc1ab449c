"""Finding Postgres's programs, and fetching them where there are none."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from config.errors import StartupError

OLDEST = 14  # that Django supports
FETCHED = 17

_INSTALLED = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
)


def postgres_bin(preferred: Path | None = None, major: int | None = None) -> Path:
    """The folder of Postgres's programs: of this major version if one is named, else the newest."""
    if preferred:
        if found := _best(iter([preferred]), major):
            return found
        wanted = major or f"{OLDEST} or later"
        raise StartupError(f"ROLLBOOK_POSTGRES_BIN must be the bin folder of PostgreSQL {wanted}.")
    if found := _best(_candidates(), major):
        return found
    for command in _installers(major):
        print(f"No PostgreSQL found. Running: {command[-1] if 'sh' in command else 'micromamba'}")
        subprocess.run(command, stdout=subprocess.DEVNULL, stdin=subprocess.DEVNULL, check=False)
        if found := _best(_candidates(), major):
            return found
    advice = (
        f"brew install postgresql@{major or FETCHED}"
        if sys.platform == "darwin"
        else f"sudo apt-get install {_apt_package(major)}"
    )
    raise StartupError(f"PostgreSQL {major or OLDEST} or later is not installed. Run: {advice}")


def _candidates() -> Iterator[Path]:
    if on_path := shutil.which("initdb"):
        yield Path(on_path).resolve().parent
    for pattern in _INSTALLED:
        yield from Path("/").glob(pattern)
    yield from _fetched_dir().glob("postgresql-*/bin")


def _best(folders: Iterator[Path], major: int | None) -> Path | None:
    versions = {folder: _major_version(folder) for folder in folders}
    usable = [f for f, found in versions.items() if found >= OLDEST and major in (None, found)]
    return max(usable, key=versions.__getitem__, default=None)


def _major_version(folder: Path) -> int:
    try:
        output = subprocess.check_output([folder / "postgres", "--version"], text=True)
    except (OSError, subprocess.CalledProcessError):
        return 0
    number = re.search(r"\d+", output)
    return int(number[0]) if number else 0


def _installers(major: int | None) -> Iterator[list[str]]:
    if micromamba := shutil.which("micromamba"):
        version = major or FETCHED
        yield [
            *(micromamba, "create", "--yes", "--quiet", "--always-copy"),
            *("--override-channels", "--channel", "conda-forge"),
            *("--prefix", str(_fetched_dir() / f"postgresql-{version}"), f"postgresql={version}"),
        ]
    if os.geteuid() == 0 and shutil.which("apt-get"):
        install = f"apt-get update && apt-get install --yes {_apt_package(major)}"
        yield ["env", "DEBIAN_FRONTEND=noninteractive", "sh", "-c", install]


def _apt_package(major: int | None) -> str:
    return f"postgresql-{major}" if major else "postgresql"


def _fetched_dir() -> Path:
    # Root's copy must be where the unprivileged user that runs it can reach.
    root = os.geteuid() == 0
    return Path("/var/cache/rollbook") if root else platformdirs.user_cache_path("rollbook")
