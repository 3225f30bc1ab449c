"""The real stack, as `rollbook up` runs it, in a folder and on a port of its own."""

import atexit
import fcntl
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg

from config.commands import ROLLBOOK
from config.data_folder import DataFolder
from tests.api_client import Api

# One folder for a whole run of the tests. Its worker processes find it in their environment.
if "TEST_RUN_DIR" not in os.environ:
    os.environ["TEST_RUN_DIR"] = tempfile.mkdtemp(prefix="rollbook-run-")
    atexit.register(shutil.rmtree, os.environ["TEST_RUN_DIR"], ignore_errors=True)
RUN_DIR = Path(os.environ["TEST_RUN_DIR"])


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(check, seconds=60, pause=0.05):
    """The first truthy result of `check`. The limit only stops a hang; it measures nothing."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(pause)
    return result


def migrated_cluster():
    """Return a stopped cluster with every migration applied. It is made once in a run."""
    cluster = RUN_DIR / "postgres"
    with (RUN_DIR / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not cluster.exists():
            stack = Stack()
            migrated = stack.run("migrate")
            assert migrated.returncode == 0, migrated.stderr
            stack.data.cluster.rename(cluster)
            stack.remove()
    return cluster


class Stack:
    """Keyword arguments are environment variables.

    A `with` block starts on a copy of a migrated cluster, which saves a third of the work. To test
    a first start, call `start` instead.
    """

    def __init__(self, folder="data", **variables):
        self.root = Path(tempfile.mkdtemp(prefix="rollbook-stack-"))
        self.data = DataFolder(self.root / folder)
        self.log = self.root / "output.log"
        ours = ("ROLLBOOK_", "DATABASE_", "CELERY_", "DJANGO_")
        self.env = {
            **{
                name: value
                for name, value in os.environ.items()
                if not name.startswith(ours) or name == "ROLLBOOK_POSTGRES_BIN"
            },
            "ROLLBOOK_DATA_DIR": str(self.data.path),
            "ROLLBOOK_PORT": str(free_port()),
            "ROLLBOOK_RATE_LIMITS": "off",
            "ROLLBOOK_BUILD_TABLES": "off",
            **variables,
        }
        self.port = int(self.env["ROLLBOOK_PORT"])
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None

    def __enter__(self):
        try:
            if "DATABASE_URL" not in self.env and not self.data.path.exists():
                self.copy_migrated_cluster()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.remove()

    def copy_migrated_cluster(self):
        self.data.path.mkdir(mode=0o711, parents=True)
        # Unlike shutil, cp keeps the files' owner, who is not root.
        subprocess.run(["cp", "-Rp", migrated_cluster(), self.data.cluster], check=True)

    def remove(self):
        self.stop()
        shutil.rmtree(self.root)

    def start(self, command=(*ROLLBOOK, "up"), **options):
        with self.log.open("ab") as log:
            earlier = log.tell()
            self.process = subprocess.Popen(
                command, env=self.env, stdout=log, stderr=log, cwd=self.root, **options
            )

        def ready():
            output = self.log.read_bytes()[earlier:].decode()
            assert self.process.poll() is None, output
            return "Rollbook is ready" in output

        eventually(ready, 120)

    def stop(self):
        """Press Ctrl-C."""
        if self.process:
            self.process.send_signal(signal.SIGINT)
            self.process.wait(60)

    def run(self, *arguments, **options):
        """Run a `rollbook` command against this stack. Upper-case options are variables."""
        variables = {name: options.pop(name) for name in list(options) if name.isupper()}
        return subprocess.run(
            [*ROLLBOOK, *map(str, arguments)],
            env={**self.env, **variables},
            capture_output=True,
            text=True,
            check=False,
            **options,
        )

    def api(self):
        return Api(self.url)

    def sql(self, statement, params=None):
        url = self.env.get("DATABASE_URL", self.data.database_url)
        with psycopg.connect(url, autocommit=True) as connection:
            cursor = connection.execute(statement, params)
            return cursor.fetchall() if cursor.description is not None else None

    def as_if_long_up(self):
        """Or a deadline that a test backdates would be put off, for the time before the start."""
        long_ago = "outage_began_at = '2001-01-01', outage_ended_at = '2001-01-01'"
        eventually(lambda: self.sql(f"UPDATE games_uptime SET {long_ago} RETURNING id"))

    def service(self, name):
        """The processes of postgres, web, worker or beat, a leader first. Empty if it is down."""
        found = []
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                if name == child.name() or name in child.cmdline():
                    found += [child, *child.children(recursive=True)]
        return found
