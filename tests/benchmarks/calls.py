"""The Python calls that a move makes, which unlike its time do not vary with the machine's load."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.bench import KEPT, report
from tests.stack import Stack

BEFORE_LANGUAGES = "6614925"
COUNTER = Path(__file__).with_name("call_counter.py")


def counted(source, *queries):
    """Return the calls for a move with each query string, by the code in this folder."""
    stack = Stack()
    try:
        # Unlike `rollbook`, this imports from the working folder. The packages are today's.
        code = f"QUERIES = {queries!r}\n{COUNTER.read_text()}"
        for arguments in (["migrate"], ["shell", "--no-imports", "-c", code]):
            command = [sys.executable, "-m", "config", *arguments]
            done = subprocess.run(
                command, cwd=source, env=stack.env, text=True, capture_output=True, check=False
            )
            assert done.returncode == 0, done.stderr
    finally:
        stack.remove()
    return json.loads(done.stdout.splitlines()[-1])


def main():
    with tempfile.TemporaryDirectory() as folder:
        files = subprocess.check_output(["git", "archive", BEFORE_LANGUAGES], cwd=KEPT.parent)
        subprocess.run(["tar", "-x"], input=files, cwd=folder, check=True)
        [then] = counted(folder, "")
    now, *others = counted(KEPT.parent, "", "lang=en", "lang=de")
    figure = f"{now:.0f} against {then:.0f} = {now / then - 1:+.1%}"
    report("calls for a move, against before languages", figure, "at most +3%", now <= 1.03 * then)
    for query, calls in zip(["lang=en", "lang=de"], others, strict=True):
        report(f"with {query}", f"{calls:.0f} = {calls / then - 1:+.1%}")
