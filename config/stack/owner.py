"""Run Postgres as the current user, or as an unprivileged one under root, which it refuses."""

import os
import pwd
import stat
import subprocess
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from config.errors import StartupError
from config.stack.processes import Process


class Owner:
    def __init__(self, cluster: Path) -> None:
        self._is_other_user = os.geteuid() == 0
        self._uid, self._gid = (
            _unprivileged_ids(cluster) if self._is_other_user else (os.geteuid(), -1)
        )

    def make_private_folder(self, path: Path) -> None:
        path.mkdir(mode=0o700, exist_ok=True)
        found = path.lstat()
        if found.st_uid not in (self._uid, os.geteuid()) or found.st_mode & 0o077:
            raise StartupError(f"{path} is open to another user: remove it.")
        os.chown(path, self._uid, self._gid, follow_symlinks=False)

    def run(
        self, program: Sequence[Path | str], data: Path, arguments: Sequence[str], log: Path
    ) -> Process:
        """Start one of Postgres's programs on a cluster's folder."""
        with ExitStack() as files:
            output = os.open(log, os.O_CREAT | os.O_WRONLY | os.O_APPEND, 0o600)
            files.callback(os.close, output)
            path, inherited = str(data), []
            if self._is_other_user and not others_can_enter(data.parent):
                # That user may not enter the parent folders, so pass it an open descriptor.
                inherited = [os.open(data, os.O_RDONLY)]
                files.callback(os.close, inherited[0])
                path = f"/proc/self/fd/{inherited[0]}"
            return subprocess.Popen(
                [*program, "-D", path, *arguments],
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                cwd="/",
                env={"PATH": os.defpath, "LC_ALL": "C"},
                pass_fds=inherited,
                user=self._uid if self._is_other_user else None,
                group=self._gid if self._is_other_user else None,
                extra_groups=[] if self._is_other_user else None,
                start_new_session=True,
            )


def others_can_enter(folder: Path) -> bool:
    return all(step.stat().st_mode & stat.S_IXOTH for step in (folder, *folder.parents))


def _unprivileged_ids(cluster: Path) -> tuple[int, int]:
    with suppress(OSError):
        if (found := cluster.stat()).st_uid:
            return found.st_uid, found.st_gid
    try:
        user = pwd.getpwnam("postgres")
    except KeyError:
        user = pwd.getpwnam("nobody")
    return user.pw_uid, user.pw_gid
