from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils import timezone

from config.backups import BackupError, Database
from config.environment import read_environment


class Command(BaseCommand):
    help = "Save the whole database to one file. Games may go on meanwhile."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file",
            nargs="?",
            default=".",
            help="the file to write, or a FOLDER/ for one named by the time (default: this folder)",
        )
        parser.add_argument("--overwrite", action="store_true", help="replace an existing file")

    def handle(self, *args: Any, overwrite: bool, **options: Any) -> None:
        file = Path(options["file"])
        try:
            if str(options["file"]).endswith("/"):
                file.mkdir(mode=0o700, exist_ok=True)
            if file.is_dir():
                file /= f"rollbook-{timezone.now():%Y%m%dT%H%M%SZ}.dump"
            if file.exists() and not file.is_file():
                raise CommandError(f"{file} is not an ordinary file.")
            if file.exists() and not overwrite:
                raise CommandError(f"{file} exists: choose another name, or add --overwrite.")
            Database(read_environment()).back_up(file.resolve())
        except OSError as error:
            raise CommandError(f"{file} cannot be written ({error.strerror}).") from None
        except BackupError as error:
            raise CommandError(f"No backup was made. {error}") from None
        self.stdout.write(str(file))
