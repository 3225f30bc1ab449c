"""`rollbook up`: the whole stack on one machine."""

import http.client
import logging.config
import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from functools import partial
from urllib.parse import urlsplit

import psutil

from config.environment import Environment
from config.errors import StartupError
from config.logs import logging_config
from config.stack.cluster import STOP_SIGNAL, Cluster
from config.stack.processes import Process, end_all
from config.stack.services import ROLLBOOK, require_free_port
from config.stack.supervisor import Supervisor

# Set in every child, so that the next run can tell which processes a killed one left behind.
MARK = "ROLLBOOK_SUPERVISED_IN"
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def up(env: Environment) -> None:
    logging.config.dictConfig(logging_config(env.log_level))
    for number in STOP_SIGNALS:
        signal.signal(number, _interrupt)
    supervisor = Supervisor()
    with env.data.locked(), ExitStack() as cleanup, suppress(KeyboardInterrupt):
        _end_leftovers(env)
        require_free_port(env)
        cluster = None if env.database_url else Cluster(env.data, env.postgres_bin)
        if cluster:
            cleanup.callback(cluster.tidy)
        cleanup.callback(supervisor.stop)
        if cluster:
            supervisor.add("postgres", cluster.start, STOP_SIGNAL)
        _migrate(env)
        for service in ("web", "worker", "beat"):
            supervisor.add(service, partial(_spawn, env, service))
        while not _is_ready(env):
            supervisor.require_all_alive()
            time.sleep(0.1)
        print(f"Rollbook is ready at {env.local_url} (API docs: /api/docs). Ctrl-C stops it.")
        sys.stdout.flush()
        supervisor.watch()


def _interrupt(*_: object) -> None:
    for number in STOP_SIGNALS:  # a second Ctrl-C must not cut the stopping short
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


def _spawn(env: Environment, *arguments: str) -> Process:
    return subprocess.Popen(
        [*ROLLBOOK, *arguments],
        env={**os.environ, MARK: str(env.data.path)},
        stdin=subprocess.DEVNULL,
        start_new_session=True,
    )


def _migrate(env: Environment) -> None:
    with _spawn(env, "migrate", "--verbosity=0") as migrate:
        try:
            status = migrate.wait()
        finally:
            migrate.kill()
    if status > 0:
        sys.exit(status)  # it has said why
    if status < 0:
        raise StartupError("The migrations were interrupted; run this again.")


def _end_leftovers(env: Environment) -> None:
    leftovers = [
        process
        for process in psutil.process_iter(["environ"])
        if (process.info["environ"] or {}).get(MARK) == str(env.data.path)
    ]
    end_all(leftovers, signal.SIGKILL)


def _is_ready(env: Environment) -> bool:
    address = urlsplit(env.local_url).netloc
    with closing(http.client.HTTPConnection(address, timeout=5)) as server, suppress(OSError):
        server.request("GET", "/readyz")
        return server.getresponse().status == 200
    return False
