"""The real stack, as `rollbook up` runs it, in a folder and on a port of its own."""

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


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(check, seconds=60):
    """The first truthy result of `check`. The limit only stops a hang; it measures nothing."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return result


class Stack:
    """Keyword arguments are environment variables."""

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
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.remove()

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
