from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import DatabaseError, connection, transaction

from accounts import erased
from config.backups import BackupError, Database
from config.environment import read_environment
from config.signals import restored
from config.sql import set_lock_timeout


class Command(BaseCommand):
    help = "Load a backup into the database, all or nothing, and migrate it to this release."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a file that `rollbook backup` wrote")
        parser.add_argument(
            "--overwrite", action="store_true", help="discard whatever the database holds"
        )
        parser.add_argument(
            "--erased",
            dest="erased_file",
            type=Path,
            metavar="FILE",
            help="delete again the accounts in this list from `rollbook erased save`",
        )

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        env = read_environment()
        database, kept_list = Database(env), None
        try:
            erased_ids = erased.read(given) if (given := options["erased_file"]) else None
            database.check(file.absolute())
            if database.holds_data():
                _require_overwrite_allowed(database, overwrite)
                kept_list = _keep_erased_ids(env.data.path / "erased.txt")
            if kept_list and erased_ids is not None:  # It may be newer than the given list.
                erased_ids |= erased.read(kept_list)
            database.restore(file.absolute())
        except OSError as error:
            raise CommandError(f"{file} cannot be read ({error.strerror}).") from None
        except (BackupError, erased.ListError) as error:
            raise CommandError(f"Nothing was restored. {error}") from None
        call_command("migrate", verbosity=0)
        warnings = restored.ask()
        self.stdout.write(f"Restored {file}.")
        for warning in filter(None, warnings):
            self.stdout.write(warning)
        if erased_ids is None:
            self.stdout.write(
                "Accounts that were deleted after this backup are back. To delete them again, run "
                "`rollbook erased apply FILE` with the list from `rollbook erased save`."
            )
        else:
            count = erased.apply(erased_ids)
            self.stdout.write(f"Erased again: {count} of {len(erased_ids)} listed.")
        if kept_list:
            self.stdout.write(f"The list of the database that was replaced is in {kept_list}.")


def _keep_erased_ids(file: Path) -> Path | None:
    """Save the list of the database that is about to go. A damaged one must not bar a restore."""
    with suppress(DatabaseError), closing(connection), transaction.atomic():
        set_lock_timeout("1s")
        return file if erased.save(file) else None
    return None


def _require_overwrite_allowed(database: Database, overwrite: bool) -> None:
    if not overwrite:
        raise BackupError(
            "The database holds data: to discard it, stop Rollbook and add --overwrite."
        )
    if sessions := database.other_sessions():
        raise BackupError(
            f"The database is in use (sessions: {sessions}): stop Rollbook on every host, and "
            "any PgBouncer or psql that is connected as its user."
        )
