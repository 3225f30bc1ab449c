"""Give a management command the private cluster, whether or not `rollbook up` is running."""

import fcntl
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from config.data_folder import FolderInUse
from config.environment import Environment
from config.stack.cluster import Cluster, is_running

# How long to wait for another process that has locked the folder, and is starting or stopping.
PATIENCE_SECONDS = 30


@contextmanager
def private_cluster(env: Environment) -> Iterator[None]:
    """Use the cluster if it is running. If not, run it until no command is using it."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    with env.data.lock_file("borrowers") as borrowers, ExitStack() as cleanup:
        fcntl.flock(borrowers, fcntl.LOCK_SH)
        while not is_running(env.data):
            try:
                cleanup.enter_context(env.data.locked())
            except FolderInUse:
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.1)
            else:
                signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
                cleanup.enter_context(Cluster(env.data, env.postgres_bin).running())
                cleanup.callback(fcntl.flock, borrowers, fcntl.LOCK_EX)
                break
        yield
