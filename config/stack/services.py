"""The three long-running services, each as its own command."""

import os
import resource
import shutil
import socket
import subprocess
import sys
import warnings
from contextlib import suppress

from config.environment import Environment
from config.errors import StartupError
from config.logs import logging_config

# -P keeps the working folder off the import path, where another `config` could shadow this one.
ROLLBOOK = (sys.executable, "-P", "-m", "config")

WORKER_THREADS = 8  # one for each sweep, so that a slow one holds up no other


def web(env: Environment) -> None:
    import uvicorn

    require_free_port(env)
    _require_database(env)
    _allow_many_sockets(env.max_streams + 4096)
    metrics = env.data.path / f"metrics-{env.host}-{env.port}"
    env.data.secret_key()  # fails in one line, here, if the folder cannot be written
    shutil.rmtree(metrics, ignore_errors=True)
    metrics.mkdir(mode=0o700)
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(metrics)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    uvicorn.run(
        "config.asgi:application",
        host=env.host,
        port=env.port,
        workers=env.web_processes,
        backlog=4096,
        lifespan="on",
        ws="none",
        proxy_headers=bool(env.trusted_proxies),
        forwarded_allow_ips=env.trusted_proxies,
        log_config=logging_config(env.log_level),
        access_log=False,
        server_header=False,
        timeout_keep_alive=75,  # longer than proxies keep an idle connection
        timeout_graceful_shutdown=3,
        timeout_worker_healthcheck=30,
    )


def worker(env: Environment, queues: str) -> None:
    _celery(
        env,
        *("worker", f"--queues={queues}", "--pool=threads", f"--concurrency={WORKER_THREADS}"),
        *("--without-gossip", "--without-mingle", "--without-heartbeat"),
    )


def beat(env: Environment) -> None:
    _celery(env, "beat")


def require_free_port(env: Environment) -> None:
    family = socket.AF_INET6 if ":" in env.host else socket.AF_INET
    try:
        socket.create_server((env.host, env.port), family=family).close()
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown host"
        raise StartupError(
            f"Cannot listen on port {env.port} of {env.host} ({cause}): "
            "set ROLLBOOK_PORT or ROLLBOOK_HOST."
        ) from None


def database_error(error: object) -> StartupError:
    cause = str(error).strip().partition("\n")[0]
    return StartupError(f"The database cannot be reached: check DATABASE_URL ({cause}).")


def _celery(env: Environment, *arguments: str) -> None:
    _require_database(env)
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # they would load the whole API into this process
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The advice not to run as root is about pickled messages, and these are JSON.
    warnings.filterwarnings("ignore", "You're running the worker with superuser")
    from config.celery import app

    app.start(["--quiet", *arguments])


def _require_database(env: Environment) -> None:
    """Asked in a passing process, so that the web server's master does not carry the driver."""
    probe = (
        "import psycopg, sys\n"
        "try: psycopg.connect(input(), connect_timeout=5).close()\n"
        "except psycopg.Error as error: sys.exit(str(error))"
    )
    url = env.database_url or env.data.database_url
    result = subprocess.run(
        [sys.executable, "-c", probe], input=url, capture_output=True, text=True, check=False
    )
    if result.returncode and not env.database_url:
        raise StartupError("DATABASE_URL is missing, and the private cluster is not running.")
    if result.returncode:
        raise database_error(result.stderr)


def _allow_many_sockets(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
