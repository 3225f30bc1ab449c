"""Starting and killing the processes of a test's own stack."""

import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx
import psutil

from config.commands import ROLLBOOK
from tests.api_client import Api
from tests.stack import eventually, free_port


def kill(processes):
    """kill -9, and wait until they are gone."""
    assert processes
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    eventually(lambda: not alive(processes))


def alive(processes):
    def lives(process):
        with suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    return [process for process in processes if lives(process)]


def family(popen):
    """A process and all that descend from it."""
    leader = psutil.Process(popen.pid)
    return [leader, *leader.children(recursive=True)]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def is_ready(url):
    with suppress(httpx.TransportError):
        return Api(url).get(f"{url}/readyz").is_success


@contextmanager
def service(stack, *arguments, **variables):
    """One `rollbook` command, running in the background with the stack's settings."""
    with stack.log.open("ab") as log:
        process = subprocess.Popen(
            [*ROLLBOOK, *arguments], env={**stack.env, **variables}, stdout=log, stderr=log
        )
    try:
        yield process
    finally:
        process.terminate()
        process.wait(60)


def only_line(result):
    """The message of a command that failed, which has to be one line."""
    assert result.returncode == 1, result.stderr
    [line] = (result.stdout + result.stderr).splitlines()
    return line


class Redis:
    """A Redis that keeps nothing, so that it is empty after each start."""

    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        assert shutil.which("redis-server"), "These tests need redis-server on the PATH."
        options = ("--bind", "127.0.0.1", "--port", str(self.port), "--save", "")
        self._process = subprocess.Popen(["redis-server", *options], stdout=subprocess.DEVNULL)
        eventually(lambda: listens(self.port))

    def kill(self):
        self._process.kill()
        self._process.wait()
