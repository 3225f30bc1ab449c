"""Start a supervised child process. The child runs this same module as its entry point."""

import logging.config
import os
import signal
import socket
import subprocess
import sys
import threading

from config.commands import PYTHON
from config.environment import read_environment
from config.errors import StartupError
from config.logs import logging_config
from config.stack import services
from config.stack.processes import Process


def spawn(
    role: str, listener: socket.socket | None = None, variables: dict[str, str] | None = None
) -> Process:
    """Start `prepare`, `web`, `worker` or `beat`. It does not outlive this process."""
    inherited = [listener.fileno()] if listener else []
    return subprocess.Popen(
        [*PYTHON, "-m", "config.stack.child", role, *map(str, inherited)],
        env={**os.environ, **(variables or {})},
        stdin=subprocess.PIPE,
        pass_fds=inherited,
        start_new_session=True,
    )


def _die_with_parent() -> None:
    # Nothing is written to this pipe. The kernel closes it when the parent ends, however it ends.
    os.read(sys.stdin.fileno(), 1)
    os.killpg(os.getpid(), signal.SIGKILL)


def _run(role: str, *arguments: str) -> None:
    env = read_environment()
    logging.config.dictConfig(logging_config(env.log_level))
    match role:
        case "prepare":
            from config.stack.preflight import prepare

            prepare(env)
        case "web":
            services.web(env, socket.socket(fileno=int(arguments[0])))
        case "worker":
            services.worker(env, services.QUEUES)
        case "beat":
            services.beat()


if __name__ == "__main__":
    threading.Thread(target=_die_with_parent, daemon=True).start()
    try:
        _run(*sys.argv[1:])
    except StartupError as error:
        sys.exit(f"rollbook: {error}")
