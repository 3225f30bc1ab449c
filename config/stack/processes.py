"""Ending processes, gently first."""

import os
import signal
import subprocess
import time
from contextlib import suppress

import psutil

Process = subprocess.Popen[bytes]

GRACE_SECONDS = 10


def stop(process: Process, number: signal.Signals = signal.SIGTERM) -> None:
    """Stop a child that leads its own session, and whatever it started."""
    process.send_signal(number)
    with suppress(subprocess.TimeoutExpired):
        process.wait(GRACE_SECONDS)
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def end_all(processes: list[psutil.Process], number: signal.Signals) -> None:
    """End processes that are not this one's children, and so cannot be waited for."""
    for attempt in (number, signal.SIGKILL):
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.send_signal(attempt)
        deadline = time.monotonic() + GRACE_SECONDS
        while any(map(_is_alive, processes)) and time.monotonic() < deadline:
            time.sleep(0.05)


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
