"""One kill and one isolation of a Patroni cluster's primary. `make failover` runs twenty."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow


def test_no_move_or_turn_is_lost_to_a_failover(tmp_path):
    if os.geteuid() or subprocess.run(["unshare", "--net", "true"], check=False).returncode:
        pytest.skip("Network namespaces need root on Linux.")
    if not (os.environ.get("CI") or (shutil.which("patroni") and shutil.which("etcd"))):
        pytest.skip("This needs Debian's patroni, python3-etcd and etcd-server.")
    options = ["--failovers=2", "--faults", "kill", "cancel", "--tables=3", "--untimed"]
    drill = subprocess.run(
        [sys.executable, "-m", "tests.failover", *options, f"--logs={tmp_path}"],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=False,
    )
    assert drill.returncode == 0, drill.stdout + drill.stderr
    assert "has not confirmed the commit" in (tmp_path / "rollbook.log").read_text()
