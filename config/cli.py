"""The `rollbook` command: the services, and every management command."""

import argparse
import os
import sys
from contextlib import nullcontext

from config.environment import Environment, read_environment
from config.errors import StartupError
from config.stack import services
from config.stack.cluster import private_cluster
from config.stack.up import up

# These are not management commands, so that a supervising process does not carry all of Django.
SERVICES = {
    "up": "run everything: Postgres, the web server, a worker and beat",
    "web": "run the web server",
    "worker": "run a Celery worker",
    "beat": "run Celery's scheduler",
}
NEED_NO_DATABASE = {"check", "help", "solve", "spectacular", "verify", "version", "--version"}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    arguments = sys.argv[1:]
    try:
        env = read_environment()
        if arguments and arguments[0] in SERVICES:
            _serve(env, arguments)
        else:
            _manage(env, arguments)
    except StartupError as error:
        sys.exit(f"rollbook: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _serve(env: Environment, arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="rollbook")
    commands = parser.add_subparsers(dest="service")
    parsers = {name: commands.add_parser(name, description=text) for name, text in SERVICES.items()}
    parsers["worker"].add_argument(
        "--queues", default="sweeps,solver", help="the queues to serve (default: %(default)s)"
    )
    options = parser.parse_args(arguments)
    match options.service:
        case "up":
            up(env)
        case "web":
            services.web(env)
        case "worker":
            services.worker(env, options.queues)
        case "beat":
            services.beat(env)


def _manage(env: Environment, arguments: list[str]) -> None:
    from django.core.management import execute_from_command_line
    from django.db import OperationalError

    if arguments in ([], ["help"], ["--help"], ["-h"]):
        print("Services:", *(f"    {name:8}{text}" for name, text in SERVICES.items()), sep="\n")
        arguments = ["help"]
    offline = arguments[0] in NEED_NO_DATABASE or {"-h", "--help"} & set(arguments)
    with nullcontext() if offline or env.database_url else private_cluster(env):
        try:
            execute_from_command_line(["rollbook", *arguments])
        except OperationalError as error:
            raise services.database_error(error) from None
