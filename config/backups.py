"""Backups, in pg_dump's custom format. They name no role, so that any cluster takes one."""

import os
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import psycopg
from django.apps import apps
from psycopg import sql
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from config.environment import Environment
from config.stack.binaries import client_bin

_PORTABLE = ("--no-owner", "--no-privileges", "--no-tablespaces")
_LANDMARK = "django_migrations"
# Rollbook's other tables follow from these, or get rows from merely being migrated or run.
_SOURCES = {"accounts_account", "games_event"}


class BackupError(Exception):
    pass


class Database:
    def __init__(self, env: Environment) -> None:
        self._url = env.direct_url
        with psycopg.connect(self._url, connect_timeout=5) as connection:
            major = connection.info.server_version // 10_000
            listed = connection.execute("SELECT tablename FROM pg_tables WHERE schemaname='public'")
            self._tables = {name: sql.Identifier("public", name) for (name,) in listed}
        self._bin = client_bin(env.postgres_bin, major)
        # Other users can read a command's arguments, so the password goes by the environment.
        parts: dict[str, Any] = conninfo_to_dict(self._url)
        password = parts.pop("password", None)
        self._variables = {**os.environ, **({"PGPASSWORD": password} if password else {})}
        self._address = ("--no-password", f"--dbname={make_conninfo(**parts)}")

    def holds_data(self) -> bool:
        """Whether there is any account or event, or any row in a table that is not Rollbook's."""
        ours = {_LANDMARK, *(model._meta.db_table for model in apps.get_models())}
        with psycopg.connect(self._url) as connection:
            return any(
                connection.execute(sql.SQL("SELECT FROM {} LIMIT 1").format(table)).rowcount
                for name, table in self._tables.items()
                if name in _SOURCES or name not in ours
            )

    def back_up(self, file: Path) -> None:
        """Write one snapshot. The file appears whole or not at all, and only its owner reads it."""
        if _LANDMARK not in self._tables:
            raise BackupError("This database is empty: check ROLLBOOK_DATA_DIR or DATABASE_URL.")
        with tempfile.TemporaryDirectory(prefix=".rollbook-", dir=file.parent) as folder:
            draft = Path(folder) / "dump"
            draft.touch(mode=0o600)
            options = ("--format=custom", "--exclude-schema=pgmq", f"--file={draft}")
            self._run("pg_dump", *self._address, *_PORTABLE, *options)
            draft.replace(file)

    def check(self, file: Path) -> None:
        with file.open("rb") as opened:
            is_dump = opened.read(5) == b"PGDMP"
        if not is_dump or " games_event " not in self._run("pg_restore", "--list", str(file)):
            raise BackupError(f"{file} was not made by `rollbook backup`.")

    def restore(self, file: Path) -> None:
        """Replace every table, in one transaction that commits only if all of the file is read."""
        # pg_restore alone would leave tables that are newer than the backup.
        tables = sql.SQL(", ").join(self._tables.values()).as_string()
        opening = f"BEGIN; DROP TABLE {tables} CASCADE;\n" if self._tables else "BEGIN;\n"
        options = ("--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse")
        with (
            tempfile.TemporaryFile("w+") as messages,
            subprocess.Popen(
                [self._bin / "psql", *self._address, *options],
                env=self._variables,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=messages,
            ) as psql,
        ):
            assert psql.stdin
            with suppress(BrokenPipeError):  # psql has stopped, and says why
                psql.stdin.write(f"SET client_min_messages = error; {opening}".encode())
                script = ("--clean", "--if-exists", "--file=-", str(file))
                self._run("pg_restore", *_PORTABLE, *script, output=psql.stdin)
                psql.stdin.write(b"COMMIT; ANALYZE;\n")
            psql.stdin.close()
            if psql.wait():
                messages.seek(0)
                raise BackupError(_first_line(messages.read()))

    def _run(self, program: str, *arguments: str, output: Any = subprocess.PIPE) -> str:
        result = subprocess.run(
            [self._bin / program, *arguments],
            env=self._variables,
            stdout=output,
            stderr=subprocess.PIPE,
            text=True,
            errors="replace",
            check=False,
        )
        if result.returncode == -signal.SIGPIPE:
            raise BrokenPipeError
        if result.returncode:
            raise BackupError(_first_line(result.stderr) or f"{program} was interrupted.")
        return result.stdout


def _first_line(text: str) -> str:
    return text.strip().partition("\n")[0]
