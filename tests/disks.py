"""A filesystem of a stack's own, which a test can fill. Mounting one needs root on Linux."""

import errno
import shutil
import subprocess
import threading
from contextlib import contextmanager


@contextmanager
def mounted(folder, size):
    """Mount an empty filesystem on a new folder, and yield whether that was allowed."""
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", f"size={size}", "tmpfs", folder]
    is_mounted = shutil.which("mount") and subprocess.run(mount, check=False).returncode == 0
    try:
        yield is_mounted
    finally:
        if is_mounted:
            subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(disk):
    """Keep the disk full, though Postgres frees a little whenever it deletes a file."""
    assert disk.is_mount()
    filler, done = disk / "filler", threading.Event()

    def keep_full():
        while not done.wait(0.02):
            _fill(filler)

    _fill(filler)
    keeper = threading.Thread(target=keep_full)
    keeper.start()
    try:
        yield
    finally:
        done.set()
        keeper.join()
        filler.unlink()


def _fill(filler):
    try:
        with filler.open("ab", buffering=0) as file:
            while True:
                file.write(bytes(2**20))
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
