"""The generator and the compiler, which `.ci/run` installs, and the manual's lines for them."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.contract import SCHEMA_FILE

ROOT = Path(__file__).parents[2]
FOLDERS = [
    Path(sys.executable).parent,
    ROOT / ".cache/kotlin/libexec/kotlin/bin",
    os.environ["PATH"],
]
PATH = os.pathsep.join(map(str, FOLDERS))
# None of these runs for long enough to repay an optimising compiler.
JAVA = {"JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"}
JARS = [Path(f"/usr/share/java/{name}.jar") for name in ("gson", "okhttp", "okio")]


def require(*programs, files=()):
    absent = [name for name in programs if not shutil.which(name, path=PATH)]
    absent += [str(file) for file in files if not file.exists()]
    if absent:
        reason = f"This needs {', '.join(absent)}: see docs/development.md."
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def run(*command, cwd, **variables):
    env = {**os.environ, "PATH": PATH, **JAVA, **variables}
    done = subprocess.run(
        command, cwd=cwd, env=env, capture_output=True, text=True, timeout=900, check=False
    )
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-8000:]
    return done.stdout


def from_the_manual(language, holding=""):
    blocks = re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs/apps.md").read_text(), re.S)
    [block] = [each for each in blocks if holding in each]
    return block


def generate(generator, folder):
    require("openapi-generator-cli", "java")
    shutil.copy(SCHEMA_FILE, folder)
    run("sh", "-ec", from_the_manual("sh", f"-g {generator} "), cwd=folder)
