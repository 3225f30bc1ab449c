"""Backups, in pg_dump's custom format. They name no role, so that any cluster takes one."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO

from django.apps import apps
from psycopg import sql
from psycopg.conninfo import make_conninfo

from config.environment import Environment
from config.stack.binaries import client_bin
from config.stack.probing import APPLICATION, parameters, probe

LOCK_WAIT = "10s"

_PORTABLE = ("--no-owner", "--no-privileges", "--no-tablespaces")
_LANDMARK = "django_migrations"  # Every migrated database has this table.
# If these are empty, Rollbook holds no data: its other tables get rows just from running.
_SOURCES = {"accounts_account", "games_event"}

# Django creates tables in the first schema on the search path that exists. By default that is one
# named after the role, or else `public`. Tables that belong to an extension are left out.
_TABLES = f"""
    SELECT nspname, relname
    FROM pg_class tables JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE relkind IN ('r', 'p') AND (
        nspname IN ('public', current_schema())
        OR relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = to_regclass('{_LANDMARK}'))
    )
    AND tables.oid NOT IN (
        SELECT objid FROM pg_depend WHERE classid = tables.tableoid AND deptype = 'e'
    )
"""
# A dump loads tables into the schema that they came from, where another role may never look.
_MOVE_TO_CURRENT_SCHEMA = sql.SQL("""
    RESET search_path;
    SELECT format('ALTER TABLE %s SET SCHEMA %I', tables.oid::regclass, current_schema())
    FROM pg_class tables JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE nspname = {source} AND nspname <> current_schema() AND relkind IN ('r', 'p')
    AND split_part(relname, '_', 1) = ANY({prefixes})
    \\gexec
""")
_CREATABLE_EXTENSIONS = """
    SELECT name FROM pg_available_extension_versions
    WHERE (trusted OR NOT superuser OR current_setting('is_superuser')::bool)
    AND name NOT IN (SELECT extname FROM pg_extension)
"""
_OTHER_SESSIONS = """
    SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user
    AND backend_type = 'client backend' AND pid <> pg_backend_pid() AND application_name <> %s
"""
# Lines of `pg_restore --list`.
_EXTENSION = re.compile(r'\d+; \d+ \d+ (?:EXTENSION -|COMMENT - EXTENSION) "?([^" ]+)')
_SCHEMA = re.compile(r"\d+; \d+ \d+ (?:SCHEMA -|COMMENT - SCHEMA) (.+) \S*$")
_EVENTS_TABLE = re.compile(r"^\d+; \d+ \d+ TABLE (?!DATA )(.+) games_event ", re.MULTILINE)
_ADMINS_OWN = re.compile(r"\d+; \d+ \d+ (COMMENT - )?(EVENT TRIGGER|PUBLICATION|SUBSCRIPTION) ")


class BackupError(Exception):
    pass


class Database:
    def __init__(self, env: Environment) -> None:
        self._url = env.direct_url
        with probe(self._url) as connection:
            major = connection.info.server_version // 10_000
            listed = connection.execute(_TABLES)
            self._tables = [(schema, name) for schema, name in listed]
        # The oldest pg_dump writes the most portable file. The newest pg_restore reads any file.
        self._writer = client_bin(env.postgres_bin, major)
        self._reader = client_bin(env.postgres_bin, major, newest=True)
        # Other users can read a command's arguments, so the password goes by the environment.
        parts = parameters(self._url)
        password = parts.pop("password", None)
        self._variables = {**os.environ, **({"PGPASSWORD": password} if password else {})}
        self._address = ("--no-password", f"--dbname={make_conninfo(**parts)}")

    def holds_data(self) -> bool:
        """Return whether there is any account or event, or any row of another application."""
        ours = {_LANDMARK, *(model._meta.db_table for model in apps.get_models())}
        any_row = sql.SQL("SELECT FROM {} LIMIT 1")
        with probe(self._url) as connection:
            return any(
                connection.execute(any_row.format(sql.Identifier(schema, name))).rowcount
                for schema, name in self._tables
                if name in _SOURCES or name not in ours
            )

    def other_sessions(self) -> int:
        """Count the other sessions of Rollbook's own user. An analyst's do not count."""
        with probe(self._url) as connection:
            return connection.execute(_OTHER_SESSIONS, [APPLICATION]).rowcount

    def back_up(self, file: Path) -> None:
        """Write one snapshot. The file appears whole or not at all, and only its owner reads it."""
        if not any(name == _LANDMARK for _, name in self._tables):
            raise BackupError("This database is empty: check ROLLBOOK_DATA_DIR or DATABASE_URL.")
        with tempfile.TemporaryDirectory(prefix=".rollbook-", dir=file.parent) as folder:
            draft = Path(folder) / "dump"
            draft.touch(mode=0o600)
            caches = ("--exclude-schema=pgmq", "--no-unlogged-table-data")
            options = ("--format=custom", *caches, f"--file={draft}")
            patience = f"--lock-wait-timeout={LOCK_WAIT}"
            self._run(self._writer / "pg_dump", *self._address, *_PORTABLE, *options, patience)
            draft.replace(file)

    def check(self, file: Path) -> None:
        with file.open("rb") as opened:
            is_dump = opened.read(5) == b"PGDMP"
        if not is_dump or not _EVENTS_TABLE.search(self._contents(file)):
            raise BackupError(f"{file} was not made by `rollbook backup`.")

    def restore(self, file: Path) -> None:
        """Replace every table, in one transaction that commits only if all of the file is read."""
        opening = f"SET client_min_messages = error; BEGIN; SET lock_timeout = '{LOCK_WAIT}';\n"
        if self._tables:  # pg_restore alone would leave tables that are newer than the backup.
            tables = ", ".join(sql.Identifier(*table).as_string() for table in self._tables)
            opening += f"DROP TABLE {tables} CASCADE;\n"
        options = ("--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse")
        with (
            tempfile.TemporaryFile("w+") as messages,
            subprocess.Popen(
                [self._reader / "psql", *self._address, *options],
                env=self._variables,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=messages,
            ) as psql,
        ):
            assert psql.stdin
            with suppress(BrokenPipeError), psql.stdin:  # If psql stops early, it says why below.
                psql.stdin.write(opening.encode())
                self._write_script(file, psql.stdin)
                psql.stdin.write(self._moving_script(file))
                psql.stdin.write(b"COMMIT; ANALYZE;\n")
            if psql.wait():
                messages.seek(0)
                raise BackupError(_first_line(messages.read()))

    def _moving_script(self, file: Path) -> bytes:
        """Return the commands that move the restored tables to where this role finds them."""
        source = _EVENTS_TABLE.findall(self._contents(file))[0]
        prefixes = sorted({model._meta.db_table.partition("_")[0] for model in apps.get_models()})
        return _MOVE_TO_CURRENT_SCHEMA.format(source=source, prefixes=prefixes).as_bytes()

    def _write_script(self, file: Path, output: IO[bytes]) -> None:
        with tempfile.NamedTemporaryFile("w") as wanted, tempfile.TemporaryFile("w+") as messages:
            wanted.writelines(self._restorable(file))
            wanted.flush()
            options = ("--clean", "--if-exists", f"--use-list={wanted.name}", "--file=-")
            command = [str(self._reader / "pg_restore"), *_PORTABLE, *options, str(file)]
            with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=messages) as script:
                assert script.stdout
                # The script starts by turning off every timeout. Keep our lock_timeout, and drop
                # transaction_timeout, which servers before version 17 refuse.
                for line in script.stdout:
                    if not line.startswith((b"SET lock_timeout", b"SET transaction_timeout")):
                        output.write(line)
                    if line.startswith(b"SET client_encoding"):
                        break
                shutil.copyfileobj(script.stdout, output)
            if script.returncode:
                messages.seek(0)
                raise BackupError(_first_line(messages.read()) or "pg_restore was interrupted.")

    def _restorable(self, file: Path) -> Iterator[str]:
        """Yield the backup's entries, except those that only an admin could replace."""
        with probe(self._url) as connection:
            creatable = {name for (name,) in connection.execute(_CREATABLE_EXTENSIONS)}
            is_admin = connection.info.parameter_status("is_superuser") == "on"
            # The role's own schema may belong to an admin, or hold extensions, so it is kept.
            [(own_schema,)] = connection.execute("SELECT current_schema()")
        for entry in self._contents(file).splitlines(keepends=True):
            if (schema := _SCHEMA.match(entry)) and schema[1] == own_schema:
                continue
            if extension := _EXTENSION.match(entry):
                if extension[1] in creatable:
                    yield entry
            elif is_admin or not _ADMINS_OWN.match(entry):
                yield entry

    def _contents(self, file: Path) -> str:
        return self._run(self._reader / "pg_restore", "--list", str(file))

    def _run(self, program: Path, *arguments: str) -> str:
        result = subprocess.run(
            [program, *arguments],
            env=self._variables,
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
        )
        if result.returncode and "unsupported version" in result.stderr:
            raise BackupError(
                "A newer pg_dump made this file: install that version of PostgreSQL's client "
                "programs, or set ROLLBOOK_POSTGRES_BIN to their folder."
            )
        if result.returncode:
            raise BackupError(_first_line(result.stderr) or f"{program.name} was interrupted.")
        return result.stdout


def _first_line(text: str) -> str:
    return text.strip().partition("\n")[0]
