"""The folder that holds the private cluster, the secret key and the solver's tables."""

import fcntl
import hashlib
import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from config.errors import StartupError

DATABASE = ROLE = "rollbook"


class FolderInUse(StartupError):
    pass


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @property
    def cluster(self) -> Path:
        return self.path / "postgres"

    @property
    def socket_dir(self) -> Path:
        # This is outside the data folder, because a socket's path is limited to about 100 bytes.
        return Path("/tmp") / f"rollbook-{hashlib.sha256(bytes(self.path)).hexdigest()[:16]}"

    @property
    def database_url(self) -> str:
        return f"postgresql://{ROLE}@/{DATABASE}?host={self.socket_dir}&port=5432"

    def secret_key(self) -> str:
        file = self.path / "secret_key"
        with self._writing():
            if not file.exists():
                # Write a draft and hard-link it, so that processes starting together all read the
                # same complete key.
                with tempfile.NamedTemporaryFile("w", dir=self.path) as draft:
                    draft.write(secrets.token_urlsafe(48))
                    draft.flush()
                    os.fsync(draft.fileno())
                    with suppress(FileExistsError):
                        os.link(draft.name, file)
            return file.read_text().strip()

    def empty_subfolder(self, name: str) -> Path:
        with self._writing():
            shutil.rmtree(self.path / name, ignore_errors=True)
            (self.path / name).mkdir(mode=0o700)
        return self.path / name

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Lock the folder. The kernel releases the lock when the process ends, even if killed."""
        with self.lock_file("lock") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise FolderInUse(
                    f"The data folder {self.path} is in use by another Rollbook: "
                    "stop that one, or set ROLLBOOK_DATA_DIR."
                ) from None
            yield

    @contextmanager
    def lock_file(self, name: str) -> Iterator[int]:
        with self._writing():
            lock = os.open(self.path / name, os.O_CREAT | os.O_RDONLY, 0o644)
        try:
            yield lock
        finally:
            os.close(lock)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            self.path.mkdir(mode=0o711, parents=True, exist_ok=True)
            yield
        except OSError as error:
            raise StartupError(
                f"The data folder {self.path} cannot be used ({error.strerror}): "
                "set ROLLBOOK_DATA_DIR to a folder of your own."
            ) from None
