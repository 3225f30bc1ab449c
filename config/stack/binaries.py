"""Find Postgres's programs, and install them if there are none."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from config.errors import StartupError
from config.stack.owner import others_can_enter

OLDEST = 14  # The oldest version that Django supports.
FETCHED = 17  # The version to install.

_INSTALLED = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
)


def postgres_bin(preferred: Path | None = None, major: int | None = None) -> Path:
    """Return the folder of the server's programs, for this major version or else the newest."""
    wanted = f"PostgreSQL {major}" if major else f"PostgreSQL {OLDEST} or later"
    if found := _best(preferred, major):
        return found
    if preferred:
        reachable = ", where users other than root can reach it" if os.geteuid() == 0 else ""
        raise StartupError(f"ROLLBOOK_POSTGRES_BIN must be the bin folder of {wanted}{reachable}.")
    for source, command in _installers(major):
        print(f"{wanted} is not installed: fetching it from {source}.", file=sys.stderr)
        quiet = subprocess.DEVNULL
        subprocess.run(command, stdout=quiet, stdin=quiet, umask=0o022, check=False)
        if found := _best(None, major):
            return found
    raise StartupError(f"{wanted} is not installed. Run: {_install_command(major)}")


def client_bin(preferred: Path | None, major: int = OLDEST, *, newest: bool = False) -> Path:
    """Return the folder of the oldest (or newest) pg_dump that can read a server of `major`."""
    versions = {folder: _major_version(folder / "pg_dump") for folder in _candidates(preferred)}
    if usable := [folder for folder, version in versions.items() if version >= major]:
        return (max if newest else min)(usable, key=versions.__getitem__)
    raise StartupError(
        f"pg_dump {major} is not installed: install PostgreSQL {major}'s client programs, "
        "or set ROLLBOOK_POSTGRES_BIN to their folder. For Rollbook's container image, build it "
        f"with POSTGRES_VERSION={major}."
    )


def _best(preferred: Path | None, major: int | None) -> Path | None:
    versions = {folder: _major_version(folder / "postgres") for folder in _candidates(preferred)}
    usable = [
        folder
        for folder, version in versions.items()
        if version >= OLDEST and major in (None, version)
        if os.geteuid() != 0 or others_can_enter(folder)
    ]
    return max(usable, key=versions.__getitem__, default=None)


def _candidates(preferred: Path | None) -> Iterator[Path]:
    if preferred:
        yield preferred
        return
    for program in ("initdb", "pg_dump"):
        if on_path := shutil.which(program):
            yield Path(on_path).resolve().parent
    for pattern in _INSTALLED:
        yield from Path("/").glob(pattern)
    # conda-meta/history gets its first line once everything is in place.
    for history in _fetched_dir().glob("postgresql-*/conda-meta/history"):
        if history.stat().st_size:
            yield history.parent.parent / "bin"


def _major_version(program: Path) -> int:
    try:
        output = subprocess.check_output([program, "--version"], text=True)
    except (OSError, subprocess.CalledProcessError):
        return 0
    number = re.search(r"\d+", output)
    return int(number[0]) if number else 0


def _installers(major: int | None) -> Iterator[tuple[str, list[str]]]:
    if micromamba := shutil.which("micromamba"):
        version = major or FETCHED
        prefix = _fetched_dir() / f"postgresql-{version}"
        shutil.rmtree(prefix, ignore_errors=True)  # An interrupted install may have left it.
        command = [
            *(micromamba, "create", "--yes", "--quiet", "--always-copy"),
            *("--override-channels", "--channel", "conda-forge"),
            *("--prefix", str(prefix), f"postgresql={version}"),
        ]
        yield "conda-forge", command
    if os.geteuid() == 0 and shutil.which("apt-get"):
        install = f"apt-get update && apt-get install --yes {_apt_package(major)}"
        yield "apt", ["env", "DEBIAN_FRONTEND=noninteractive", "sh", "-c", install]


def _install_command(major: int | None) -> str:
    if sys.platform == "darwin":
        return f"brew install postgresql@{major or FETCHED}"
    if shutil.which("dnf"):
        return "sudo dnf install postgresql-server"
    return f"sudo apt-get install {_apt_package(major)}"


def _apt_package(major: int | None) -> str:
    return f"postgresql-{major}" if major else "postgresql"


def _fetched_dir() -> Path:
    # Root runs Postgres as an unprivileged user, who cannot read root's own cache folder.
    root = os.geteuid() == 0
    return Path("/var/cache/rollbook") if root else platformdirs.user_cache_path("rollbook")
