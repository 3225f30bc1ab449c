"""The private PostgreSQL cluster.

It listens on no port. Its one socket is in a folder that only its owner (and root) can enter.
"""

import os
import secrets
import shutil
import signal
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from config.data_folder import DATABASE, ROLE, DataFolder
from config.errors import StartupError
from config.stack.binaries import postgres_bin
from config.stack.owner import Owner
from config.stack.processes import Process, end_all, finish, stop

STOP_SIGNAL = signal.SIGINT  # Postgres's "fast" shutdown
START_SECONDS = 300  # Recovery after a crash can take this long.
LOG_BYTES = 10 * 1024**2

_SOCKET = ".s.PGSQL.5432"
_WAL_SEGMENT_BYTES = 16 * 1024**2
_SETTINGS = {
    "listen_addresses": "",
    "port": "5432",
    "timezone": "UTC",
    "jit": "off",
    "max_logical_replication_workers": "0",
    "max_wal_size": "2GB",
    "random_page_cost": "1.1",
    # A failed statement's text can hold a secret.
    "log_min_error_statement": "panic",
    "log_error_verbosity": "terse",
    "log_checkpoints": "off",
}
# Other roles, such as an analyst's, need their password.
_ACCESS = f"local all {ROLE} trust\nlocal all all scram-sha-256\n"


class Cluster:
    """Create, start and stop the cluster. The caller must hold the data folder's lock."""

    def __init__(
        self, folder: DataFolder, preferred_bin: Path | None = None, connections: int = 0
    ) -> None:
        self.folder = folder
        self.log = folder.path / "postgres.log"
        version = folder.cluster / "PG_VERSION"
        major = int(version.read_text()) if version.exists() else None
        self.bin = postgres_bin(preferred_bin, major)
        self._owner = Owner(folder.cluster)
        self._settings = dict(_SETTINGS)
        # Postgres allows 100 connections by default. Keep 20 free for commands and analysts.
        if connections > 80:
            self._settings["max_connections"] = str(connections + 20)
        self._socket_option = f"--unix_socket_directories={folder.socket_dir}"

    def start(self) -> Process:
        """Start Postgres, creating the cluster or recovering it as needed, and wait for it."""
        if not self.folder.cluster.exists():
            self._create()
        self._owner.make_private_folder(self.folder.socket_dir)
        self._clear_leftovers()
        options = [f"--{name}={value}" for name, value in self._settings.items()]
        process = self._spawn(["postgres"], self.folder.cluster, self._socket_option, *options)
        deadline = time.monotonic() + START_SECONDS
        try:
            while not is_running(self.folder):
                if process.poll() is not None or time.monotonic() > deadline:
                    is_full = shutil.disk_usage(self.folder.cluster).free < _WAL_SEGMENT_BYTES
                    remedy = (
                        f"free some disk for {self.folder.path}" if is_full else f"see {self.log}"
                    )
                    raise StartupError(f"PostgreSQL did not start: {remedy}.")
                time.sleep(0.05)
        except BaseException:
            stop([process], STOP_SIGNAL)
            raise
        return process

    @contextmanager
    def running(self) -> Iterator[None]:
        process = self.start()
        try:
            yield
        finally:
            stop([process], STOP_SIGNAL)
            self.tidy()

    def rotate_log(self) -> None:
        """Copy and truncate a large log, since Postgres keeps the file open.

        Postgres's own rotation is not used, because it does not limit the total size.
        """
        with suppress(OSError):
            if self.log.stat().st_size > LOG_BYTES:
                with suppress(OSError):  # On a full disk, truncate it even without a copy.
                    shutil.copy(self.log, f"{self.log}.1")
                os.truncate(self.log, 0)

    def tidy(self) -> None:
        with suppress(OSError):
            self.folder.socket_dir.rmdir()

    def _create(self) -> None:
        # Build it in another folder and rename that, so that a crash leaves no half-made cluster.
        # The name is new each time, since the `initdb` of a killed run may still be writing.
        for abandoned in self.folder.path.glob("postgres.new-*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        draft = self.folder.path / f"postgres.new-{secrets.token_hex(4)}"
        self._owner.make_private_folder(draft)
        options = ("-U", ROLE, "-E", "UTF8", "--locale=C", "-A", "trust")
        if finish(self._spawn(["initdb"], draft, *options)) == 0:
            (draft / "pg_hba.conf").write_text(_ACCESS)
            single_user = self._spawn(["postgres", "--single"], draft, "postgres")
            if finish(single_user, f"CREATE DATABASE {DATABASE}\n".encode()) == 0:
                draft.rename(self.folder.cluster)
                return
        raise StartupError(f"The PostgreSQL cluster could not be created: see {self.log}.")

    def _clear_leftovers(self) -> None:
        """Stop Postgres processes that outlived an earlier run, and remove their lock files.

        Postgres would refuse to start if a lock file's process id were a zombie's, or reused.
        """
        servers = [
            process
            for process in psutil.process_iter(["name", "status", "cwd", "cmdline"])
            if process.info["name"] == "postgres" and process.info["status"] != psutil.STATUS_ZOMBIE
        ]
        # In a container even root may be unable to read another user's working folder, so the
        # command line is checked too.
        ours = [
            process
            for process in servers
            if process.info["cwd"] == str(self.folder.cluster)
            or self._socket_option in (process.info["cmdline"] or [])
        ]
        end_all(ours, signal.SIGQUIT)
        unknown = {str(p.pid) for p in servers if p not in ours and p.info["cwd"] is None}
        if unknown.isdisjoint(_pid_file(self.folder)[:1]):
            (self.folder.cluster / "postmaster.pid").unlink(missing_ok=True)
            (self.folder.socket_dir / f"{_SOCKET}.lock").unlink(missing_ok=True)

    def _spawn(self, command: list[str], data: Path, *arguments: str) -> Process:
        return self._owner.run([self.bin / command[0], *command[1:]], data, arguments, self.log)


def is_running(folder: DataFolder) -> bool:
    with socket.socket(socket.AF_UNIX) as probe, suppress(OSError):
        ours = folder.socket_dir.lstat().st_uid == folder.cluster.stat().st_uid
        ready = ours and _pid_file(folder)[7:] == ["ready"]
        return ready and probe.connect_ex(str(folder.socket_dir / _SOCKET)) == 0
    return False


def _pid_file(folder: DataFolder) -> list[str]:
    with suppress(OSError):
        text = (folder.cluster / "postmaster.pid").read_text(errors="replace")
        return [line.strip() for line in text.splitlines()]
    return []
