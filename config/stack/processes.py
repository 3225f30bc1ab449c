"""Stop processes with a signal, and kill those that outlast a grace period."""

import os
import signal
import subprocess
import time
from contextlib import suppress

import psutil

Process = subprocess.Popen[bytes]

GRACE_SECONDS = 10


def stop(processes: list[Process], number: signal.Signals = signal.SIGTERM) -> None:
    """Stop children that each lead their own session, and whatever they started."""
    for process in processes:
        process.send_signal(number)
    deadline = time.monotonic() + GRACE_SECONDS
    for process in processes:
        with suppress(subprocess.TimeoutExpired):
            process.wait(max(deadline - time.monotonic(), 0))
        with process, suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)


def finish(process: Process, commands: bytes | None = None) -> int:
    """Wait for a child's status. If the wait is interrupted, the child is stopped."""
    try:
        if commands:
            process.communicate(commands)
        return process.wait()
    finally:
        stop([process])


def end_all(processes: list[psutil.Process], number: signal.Signals) -> None:
    """End processes that are not this one's children, and so cannot be waited for."""
    for attempt in (number, signal.SIGKILL):
        for process in processes:
            with suppress(psutil.Error):
                process.send_signal(attempt)
        deadline = time.monotonic() + GRACE_SECONDS
        while any(map(_is_alive, processes)) and time.monotonic() < deadline:
            time.sleep(0.05)


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
