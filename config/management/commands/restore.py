from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command

from config.backups import BackupError, Database
from config.environment import read_environment
from config.signals import restored


class Command(BaseCommand):
    help = "Load a backup into the database, all or nothing, and migrate it to this release."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a file that `rollbook backup` wrote")
        parser.add_argument(
            "--overwrite", action="store_true", help="discard whatever the database holds"
        )

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        database = Database(read_environment())
        try:
            database.check(file.absolute())
            if database.holds_data():
                _require_overwrite_allowed(database, overwrite)
            database.restore(file.absolute())
        except OSError as error:
            raise CommandError(f"{file} cannot be read ({error.strerror}).") from None
        except BackupError as error:
            raise CommandError(f"Nothing was restored. {error}") from None
        call_command("migrate", verbosity=0)
        warnings = restored.ask()
        self.stdout.write(f"Restored {file}.")
        for warning in filter(None, warnings):
            self.stdout.write(warning)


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
