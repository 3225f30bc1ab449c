"""The private PostgreSQL cluster.

It listens on no port. Its one socket is in a folder that only its owner (and root) can enter.
"""

import os
import pwd
import shutil
import signal
import socket
import stat
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil

from config.data_folder import DATABASE, ROLE, DataFolder, FolderInUse
from config.environment import Environment
from config.errors import StartupError
from config.stack.binaries import postgres_bin
from config.stack.processes import Process, end_all, stop

STOP_SIGNAL = signal.SIGINT  # Postgres's "fast" shutdown
START_SECONDS = 300  # recovery after a crash can be long

_SETTINGS = {
    "listen_addresses": "",
    "port": "5432",
    "timezone": "UTC",
    "jit": "off",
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
    """Use it only while holding the data folder's lock."""

    def __init__(self, folder: DataFolder, preferred_bin: Path | None = None) -> None:
        self.folder = folder
        self.log = folder.path / "postgres.log"
        version = folder.cluster / "PG_VERSION"
        major = int(version.read_text()) if version.exists() else None
        self.bin = postgres_bin(preferred_bin, major)
        self._user = self._unprivileged_user() if os.geteuid() == 0 else None

    def start(self) -> Process:
        """Start Postgres, creating the cluster or recovering it as needed, and wait for it."""
        if not (self.folder.cluster / "PG_VERSION").exists():
            self._create()
        self._clear_leftovers()
        self._own_folder(self.folder.socket_dir)
        settings = {**_SETTINGS, "unix_socket_directories": str(self.folder.socket_dir)}
        options = [f"--{name}={value}" for name, value in settings.items()]
        process = self._spawn("postgres", self.folder.cluster, *options)
        deadline = time.monotonic() + START_SECONDS
        try:
            while not self._is_ready():
                if process.poll() is not None or time.monotonic() > deadline:
                    raise StartupError(f"PostgreSQL did not start: see {self.log}.")
                time.sleep(0.05)
        except BaseException:
            stop(process, STOP_SIGNAL)
            raise
        return process

    @contextmanager
    def running(self) -> Iterator[None]:
        process = self.start()
        try:
            yield
        finally:
            stop(process, STOP_SIGNAL)
            self.tidy()

    def tidy(self) -> None:
        with suppress(OSError):
            self.folder.socket_dir.rmdir()

    def _create(self) -> None:
        # Built aside and renamed, so that a crash leaves no half-made cluster.
        draft = self.folder.path / "postgres.new"
        shutil.rmtree(draft, ignore_errors=True)
        self._own_folder(draft)
        initdb = self._spawn("initdb", draft, "-U", ROLE, "-E", "UTF8", "--locale=C", "-A", "trust")
        if initdb.wait() == 0:
            (draft / "pg_hba.conf").write_text(_ACCESS)
            single_user = self._spawn("postgres", draft, "postgres", mode="--single")
            single_user.communicate(f"CREATE DATABASE {DATABASE}\n".encode())
            if single_user.returncode == 0:
                draft.rename(self.folder.cluster)
                return
        raise StartupError(f"The PostgreSQL cluster could not be created: see {self.log}.")

    def _clear_leftovers(self) -> None:
        """End whatever outlived an earlier run, and remove its lock files."""
        leftovers = [
            process
            for process in psutil.process_iter(["name", "cwd"])
            if process.info["name"] == "postgres"
            and process.info["cwd"] == str(self.folder.cluster)
        ]
        end_all(leftovers, signal.SIGQUIT)
        (self.folder.cluster / "postmaster.pid").unlink(missing_ok=True)
        with suppress(OSError):
            (self.folder.socket_dir / ".s.PGSQL.5432.lock").unlink()

    def _is_ready(self) -> bool:
        with suppress(OSError):
            status = (self.folder.cluster / "postmaster.pid").read_text().splitlines()[7:]
            return [line.strip() for line in status] == ["ready"]
        return False

    def _spawn(self, program: str, data: Path, *arguments: str, mode: str = "") -> Process:
        with ExitStack() as files:
            log = os.open(self.log, os.O_CREAT | os.O_WRONLY | os.O_APPEND, 0o600)
            files.callback(os.close, log)
            path, inherited = str(data), []
            if self._user and not all(p.stat().st_mode & stat.S_IXOTH for p in data.parents):
                # The unprivileged user cannot walk to the folder, so it is handed over open.
                inherited = [os.open(data, os.O_RDONLY)]
                files.callback(os.close, inherited[0])
                path = f"/proc/self/fd/{inherited[0]}"
            return subprocess.Popen(
                [self.bin / program, *filter(None, [mode]), "-D", path, *arguments],
                stdin=subprocess.PIPE if mode else subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd="/",
                env={"PATH": os.defpath, "LC_ALL": "C"},
                pass_fds=inherited,
                user=self._user and self._user.pw_uid,
                group=self._user and self._user.pw_gid,
                extra_groups=[] if self._user else None,
                start_new_session=True,
            )

    def _own_folder(self, path: Path) -> None:
        uid, gid = (self._user.pw_uid, self._user.pw_gid) if self._user else (os.geteuid(), -1)
        with suppress(FileExistsError):
            path.mkdir(mode=0o700)
            os.chown(path, uid, gid)
        found = path.lstat()
        if found.st_uid != uid or stat.S_IMODE(found.st_mode) & 0o077:
            raise StartupError(f"{path} is open to another user: remove it.")

    def _unprivileged_user(self) -> pwd.struct_passwd:
        """Who runs Postgres, which refuses to run as root."""
        with suppress(OSError, KeyError):
            return pwd.getpwuid(self.folder.cluster.stat().st_uid)
        with suppress(KeyError):
            return pwd.getpwnam("postgres")
        return pwd.getpwnam("nobody")


@contextmanager
def private_cluster(env: Environment) -> Iterator[None]:
    """Have the cluster running: `rollbook up`'s if that is up, else one for just this long."""
    with ExitStack() as stack:
        if not _answers(env.data):
            with suppress(FolderInUse):
                stack.enter_context(env.data.locked())
                stack.enter_context(Cluster(env.data, env.postgres_bin).running())
        yield


def _answers(folder: DataFolder) -> bool:
    with socket.socket(socket.AF_UNIX) as probe, suppress(OSError):
        if folder.socket_dir.lstat().st_uid == folder.cluster.stat().st_uid:
            return probe.connect_ex(str(folder.socket_dir / ".s.PGSQL.5432")) == 0
    return False
