"""The `rollbook` command: the services, and every management command."""

import argparse
import gc
import logging.config
import os
import shutil
import sys
from contextlib import nullcontext, suppress
from importlib import metadata
from pathlib import Path

from config.environment import Environment, read_environment
from config.errors import StartupError
from config.logs import logging_config
from config.stack import services
from config.stack.binaries import client_bin
from config.stack.borrowing import private_cluster
from config.stack.supervisor import interrupt_on_signals, watch
from config.stack.up import up
from config.stack.web import listen, web_server

# These are not management commands, so that a supervising process need not import Django.
SERVICES = {
    "up": "run everything: Postgres, the web server, a worker and beat",
    "web": "run the web server",
    "worker": "run a Celery worker",
    "beat": "run Celery's scheduler",
}
COMMANDS = {
    "analyst": "make a read-only role for the analytics views",
    "backup": "save the database to a file",
    "erased": "save the ids of deleted accounts, or delete them again after a restore",
    "keys": "create, list or revoke the keys of a studio's server",
    "load_ruleset": "load and list house rules from a file",
    "rebuild": "recreate or check every projection",
    "restore": "load a backup",
    "second_factor": "list which staff have a second factor, or reset a lost one",
    "simulate": "fill a database with made-up games",
    "solve": "build the solver's tables",
    "translations": "start, update or check your own catalogues",
    "verify": "check a saved game record, offline",
}
NEED_NO_DATABASE = {"check", "solve", "spectacular", "translations", "verify"}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    # Without this, NumPy starts an idle thread for each core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(10_000)  # Frequent collections would take a fifth of the time to start.
    arguments = sys.argv[1:] or ["help"]
    try:
        if arguments[0] in ("version", "--version"):
            print(metadata.version("rollbook"))
        elif arguments[0] in SERVICES:
            _serve(_parse_service(arguments), _set_up_environment())
        else:
            _manage(arguments, _set_up_environment())
    except StartupError as error:
        sys.exit(f"rollbook: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _set_up_environment() -> Environment:
    """Read the settings, and point HOME at the data folder if the real one cannot be entered.

    libpq looks for certificates in ~/.postgresql. If it is denied permission to look, it gives up
    on TLS: `sslmode=require` fails, and the default of `prefer` connects unencrypted.
    """
    env = read_environment()
    try:
        Path("~/.postgresql").expanduser().lstat()
    except PermissionError:
        os.environ["HOME"] = str(env.data.path)
    except (OSError, RuntimeError):
        pass  # libpq does not mind a folder that is missing, or a user with no home.
    return env


def _parse_service(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="rollbook")
    commands = parser.add_subparsers(dest="service")
    parsers = {name: commands.add_parser(name, description=text) for name, text in SERVICES.items()}
    parsers["worker"].add_argument(
        "--queues",
        type=_queues,
        default=",".join(services.QUEUES),
        help="the queues to serve (default: %(default)s)",
    )
    return parser.parse_args(arguments)


def _queues(text: str) -> list[str]:
    names = text.lower().replace(",", " ").split()
    if not names or not set(names) <= set(services.QUEUES):
        raise argparse.ArgumentTypeError(f"choose from {', '.join(services.QUEUES)}")
    return names


def _serve(options: argparse.Namespace, env: Environment) -> None:
    logging.config.dictConfig(logging_config(env.log_level))
    if env.locale_dir:  # Report a faulty catalogue once, and not from each child process.
        from config.languages import host

        host.require_sound(env.locale_dir)
    interrupt_on_signals()
    with suppress(KeyboardInterrupt):
        if options.service == "up":
            up(env)
        else:
            _serve_one(options, env)


def _serve_one(options: argparse.Namespace, env: Environment) -> None:
    from config.stack.preflight import check_mail, require_broker, require_database

    require_database(env)
    if options.service == "web":
        with listen(env) as listener, web_server(env, listener) as supervisor:
            watch(supervisor)
    require_broker(env)
    if options.service == "worker":
        check_mail(env)
        services.worker(env, options.queues)
    else:
        services.beat()


def _manage(arguments: list[str], env: Environment) -> None:
    import django
    import psycopg
    from django.core.management import execute_from_command_line, get_commands
    from django.db import DatabaseError, OperationalError

    from config.stack.preflight import require_database, unusable

    if arguments in (["help"], ["--help"], ["-h"]):
        for heading, texts in {"Services:": SERVICES, "Commands:": COMMANDS}.items():
            print(heading, *(f"    {name:15}{text}" for name, text in texts.items()), sep="\n")
    if env.database_direct_url:  # Migrations and rebuilds cannot run through a pooler.
        os.environ["DATABASE_URL"] = env.database_direct_url
    django.setup()
    needs_database = arguments[0] in get_commands().keys() - NEED_NO_DATABASE
    asks_for_help = {"-h", "--help"} & set(arguments)
    private = needs_database and not asks_for_help and not env.database_url
    if arguments[0] == "dbshell" and not asks_for_help:
        _prepare_for_psql(env)
    migrates = arguments[0] == "migrate" and not asks_for_help
    if migrates and env.database_url:
        require_database(read_environment())
    try:
        with private_cluster(env) if private else nullcontext():
            execute_from_command_line(["rollbook", *arguments])
    except (OperationalError, psycopg.OperationalError) as error:
        raise unusable("database", "DATABASE_URL", error) from None
    except DatabaseError as error:
        if isinstance(error.__cause__, psycopg.errors.UndefinedTable):
            raise StartupError("The database lacks a table: run `rollbook migrate`.") from None
        if migrates:
            raise unusable("database", "DATABASE_URL", error) from None
        raise


def _prepare_for_psql(env: Environment) -> None:
    from psycopg.conninfo import conninfo_to_dict

    if not shutil.which("psql"):
        os.environ["PATH"] = f"{os.getenv('PATH', os.defpath)}:{client_bin(env.postgres_bin)}"
    # Django does not pass this option on, so psql would take the first server, even a standby.
    if wanted := conninfo_to_dict(env.direct_url).get("target_session_attrs"):
        os.environ["PGTARGETSESSIONATTRS"] = str(wanted)
