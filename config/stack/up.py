"""`rollbook up`: the whole stack on one machine."""

import http.client
import sys
import time
from contextlib import ExitStack, closing, suppress
from functools import partial
from urllib.parse import urlsplit

from config.environment import Environment
from config.errors import StartupError
from config.stack.child import spawn
from config.stack.cluster import STOP_SIGNAL, Cluster
from config.stack.processes import finish
from config.stack.supervisor import Supervisor, watch
from config.stack.web import listen, web_server


def up(env: Environment) -> None:
    with env.data.locked(), listen(env) as listener, ExitStack() as cleanup:
        database = Supervisor(STOP_SIGNAL)
        chores = []
        if not env.database_url:
            cluster = Cluster(env.data, env.postgres_bin, env.connections)
            chores.append(cluster.rotate_log)
            cleanup.callback(cluster.tidy)
            cleanup.enter_context(database).add("postgres", cluster.start)
        _prepare()
        services = cleanup.enter_context(web_server(env, listener))
        for role in ("worker", "beat"):
            services.add(role, partial(spawn, role))
        while not _is_ready(env):
            database.require_all_alive()
            services.require_all_alive()
            time.sleep(0.1)
        print(f"Rollbook is ready at {env.local_url} (API docs: /api/docs). Ctrl-C stops it.")
        sys.stdout.flush()
        watch(database, services, chores=chores)


def _prepare() -> None:
    status = finish(spawn("prepare"))
    if status > 0:
        sys.exit(status)  # The child has already printed the reason.
    if status < 0:
        raise StartupError("The migrations were interrupted: run this again.")


def _is_ready(env: Environment) -> bool:
    server = http.client.HTTPConnection(urlsplit(env.local_url).netloc, timeout=5)
    with closing(server), suppress(OSError, http.client.HTTPException):
        server.request("GET", "/readyz")
        return server.getresponse().status == 200
    return False
