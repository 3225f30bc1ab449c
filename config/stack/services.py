"""The three kinds of long-running process. Each imports only what it needs, to stay small."""

import resource
import socket
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from config.environment import Environment
from config.logs import logging_config

# -P keeps the working folder off the import path, where another `config` could shadow this one.
PYTHON = (sys.executable, "-P")
ROLLBOOK = (*PYTHON, "-m", "config")

QUEUES = ("sweeps", "solver")
BACKLOG = 4096


def web(env: Environment, listener: socket.socket) -> None:
    """One web process, on a socket that it may share with others."""
    import uvicorn

    _allow_open_files(env.max_streams + BACKLOG)
    config = uvicorn.Config(
        "config.asgi:application",
        backlog=BACKLOG,
        lifespan="on",
        ws="none",
        proxy_headers=bool(env.trusted_proxies),
        forwarded_allow_ips=env.trusted_proxies,
        log_config=logging_config(env.log_level),
        access_log=False,
        server_header=False,
        timeout_keep_alive=75,  # longer than proxies keep an idle connection
        timeout_graceful_shutdown=3,
    )
    uvicorn.Server(config).run([listener])


def worker(queues: Sequence[str]) -> None:
    import django
    from celery import signals

    from config.celery import SWEEP_SECONDS, app

    _pool_connections()
    django.setup()
    app.autodiscover_tasks(["accounts", "games"])
    # What piled up while there was no worker has expired, and would only be in the way.
    signals.worker_ready.connect(lambda **_: app.control.purge(), weak=False)
    signals.worker_shutting_down.connect(_end_table_builds)
    # The advice not to run as root is about pickled messages, and these are JSON.
    warnings.filterwarnings("ignore", "You're running the worker with superuser")
    running = app.Worker(
        queues=queues,
        pool_cls="threads",
        concurrency=len(SWEEP_SECONDS),  # so that a slow sweep holds up no other
        quiet=True,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
    running.start()
    sys.exit(running.exitcode)


def beat() -> None:
    from config.celery import app

    app.Beat(quiet=True).run()


def _pool_connections() -> None:
    """A worker has many threads and few are busy at once, so they share their connections."""
    from celery import signals
    from django.conf import settings
    from django.db import connections

    from config.celery import SWEEP_SECONDS

    database: dict[str, Any] = settings.DATABASES["default"]
    database.update(CONN_MAX_AGE=0, CONN_HEALTH_CHECKS=True)
    database["OPTIONS"]["pool"] = {
        "min_size": 0,
        "max_size": len(SWEEP_SECONDS),
        "max_idle": 5,
        "num_workers": 1,
        "timeout": 3,
        "reconnect_timeout": 1,  # the next sweep tries again, sooner than the pool's back-off
    }
    signals.task_postrun.connect(lambda **_: connections.close_all(), weak=False)


def _end_table_builds(**_: Any) -> None:
    """A stopping worker waits for its tasks, and a build can take minutes."""
    import psutil

    for build in psutil.Process().children():
        with suppress(psutil.NoSuchProcess):
            build.terminate()


def _allow_open_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
