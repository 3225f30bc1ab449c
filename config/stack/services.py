"""The three kinds of long-running process. Each imports only what it needs, to stay small."""

import logging
import resource
import socket
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from config.environment import Environment
from config.logs import logging_config

QUEUES = ("sweeps", "solver")
WORKER_THREADS = 16  # How many of a worker's threads may use the database at once.
BACKLOG = 4096


def web(env: Environment, listener: socket.socket) -> None:
    """Run one web process, on a socket that it may share with others."""
    import uvicorn

    from config.stack import connections

    connections.suit_any_pooler(env)
    connections.bound_waits(env, statement_seconds=5)
    _allow_open_files(max(env.max_streams + BACKLOG, 65_536))
    config = uvicorn.Config(
        "config.asgi:application",
        backlog=BACKLOG,
        http="config.server.connection:Connection",
        lifespan="on",
        ws="none",
        proxy_headers=bool(env.trusted_proxies),
        forwarded_allow_ips=env.trusted_proxies,
        log_config=logging_config(env.log_level),
        access_log=False,
        server_header=False,
        timeout_keep_alive=75,  # This is longer than proxies keep an idle connection.
        timeout_graceful_shutdown=3,
    )
    config.load()
    _warn_of_stored_data()
    uvicorn.Server(config).run([listener])


def worker(env: Environment, queues: Sequence[str]) -> None:
    import django
    from celery import signals
    from django.utils.module_loading import autodiscover_modules

    from config.celery import SWEEP_SECONDS, app
    from config.stack import connections

    connections.suit_any_pooler(env)
    connections.bound_waits(env, statement_seconds=30)
    connections.share_between_tasks(WORKER_THREADS)
    django.setup()
    autodiscover_modules("tasks")
    signals.worker_ready.connect(_discard_backlog)
    signals.worker_shutting_down.connect(_end_subprocesses)
    # The advice not to run as root is about pickled messages, and these are JSON.
    warnings.filterwarnings("ignore", "You're running the worker with superuser")
    running = app.Worker(
        queues=queues,
        pool_cls="threads",
        concurrency=len(SWEEP_SECONDS) + 2,  # A thread for each sweep, so none waits for another.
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


def _warn_of_stored_data() -> None:
    from django.core import checks
    from django.db import connection

    for warning in checks.run_checks(tags=[checks.Tags.database], databases=["default"]):
        logging.getLogger(__name__).warning("%s %s", warning.msg, warning.hint)
    connection.close()


def _discard_backlog(sender: Any, **_: Any) -> None:
    """Purge the messages that piled up while no worker ran. They have expired anyway."""
    sender.task_consumer.purge()


def _end_subprocesses(**_: Any) -> None:
    """Terminate solver and rebuild subprocesses, or a stopping worker waits minutes for them."""
    import psutil

    for child in psutil.Process().children():
        with suppress(psutil.NoSuchProcess):
            child.terminate()


def _allow_open_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
