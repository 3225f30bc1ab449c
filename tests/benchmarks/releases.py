"""An earlier release, from this repository's history, to measure against."""

import os
import subprocess
import sys
from contextlib import contextmanager

from tests.benchmarks.bench import KEPT
from tests.stack import Stack

FIRST_RELEASE = "f4a7bf5"
LAST_RELEASE = "2db5a8b"


def installed(commit):
    """Its `rollbook` command, with its own pinned packages."""
    folder = KEPT / f"release-{commit}"
    command = folder / ".venv/bin/rollbook"
    if not command.exists():
        folder.mkdir(parents=True, exist_ok=True)
        files = subprocess.check_output(["git", "archive", commit], cwd=KEPT.parent)
        subprocess.run(["tar", "-x"], input=files, cwd=folder, check=True)
        variables = {name: value for name, value in os.environ.items() if "MAKE" not in name}
        make = ["make", "--silent", ".venv/.run", f"PYTHON={sys.executable}"]
        subprocess.run(make, cwd=folder, env=variables, check=True)
    return command


@contextmanager
def last_release():
    stack = Stack(ROLLBOOK_TABLES_DIR=str(KEPT / "tables"), ROLLBOOK_BUILD_TABLES="on")
    try:
        stack.start((installed(LAST_RELEASE), "up"))
        yield stack
    finally:
        stack.remove()
