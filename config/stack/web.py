"""The web server: a few processes that share one socket and one set of metrics."""

import logging
import os
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from tempfile import TemporaryDirectory

from config.environment import Environment
from config.errors import StartupError
from config.stack.child import spawn
from config.stack.services import BACKLOG
from config.stack.supervisor import Supervisor

logger = logging.getLogger(__name__)


def listen(env: Environment) -> socket.socket:
    """Open the listening socket. The supervisor owns it, so clients queue during a restart."""
    family = socket.AF_INET6 if ":" in env.host else socket.AF_INET
    take = partial(socket.create_server, (env.host, env.port), family=family, backlog=BACKLOG)
    try:
        if env.host != "::":
            return take()
        with suppress(OSError, ValueError):
            return take(dualstack_ipv6=True)
        listener = take()
        logger.warning(
            "Only IPv6 is served: free port %s for IPv4, or set ROLLBOOK_PORT.", env.port
        )
        return listener
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "unknown host"
        raise StartupError(
            f"Cannot listen on port {env.port} of {env.host} ({cause}): "
            "set ROLLBOOK_PORT or ROLLBOOK_HOST."
        ) from None


@contextmanager
def web_server(env: Environment, listener: socket.socket) -> Iterator[Supervisor]:
    """Start the web processes, and yield their supervisor, to which others may be added."""
    # Without this, glibc keeps 19 MiB for each thread that has ever hashed a password.
    variables = {"MALLOC_MMAP_THRESHOLD_": str(2**20)}
    with ExitStack() as cleanup:
        if env.metrics_token:
            # The metrics files are memory-mapped, so on a full disk a write would kill the process.
            in_memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
            folder = TemporaryDirectory(prefix="rollbook-metrics-", dir=in_memory)
            variables["PROMETHEUS_MULTIPROC_DIR"] = cleanup.enter_context(folder)
        supervisor = cleanup.enter_context(Supervisor())
        for core in _cores(env.web_processes):
            own = {**variables, "WEB_PROCESS_CORE": core}
            supervisor.add("web", partial(spawn, "web", listener, own))
        yield supervisor


def _cores(processes: int) -> list[str]:
    """Assign each process a core if there are as many of both. Otherwise let the kernel choose."""
    cores = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    return list(map(str, cores)) if len(cores) == processes else [""] * processes
