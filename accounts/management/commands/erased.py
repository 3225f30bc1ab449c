from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from accounts import erased


class Command(BaseCommand):
    help = "Save the ids of deleted accounts, or delete them again after a restore."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        for name, text in {
            "save": "add the ids to a file, which keeps those that it has",
            "apply": "delete every account that the file lists",
        }.items():
            actions.add_parser(name, help=text).add_argument("file", type=Path)

    def handle(self, *args: Any, action: str, file: Path, **options: Any) -> None:
        try:
            if action == "save":
                self.stdout.write(f"Erased accounts listed in {file}: {erased.save(file)}.")
            else:
                ids = erased.read(file)
                self.stdout.write(f"Erased again: {erased.apply(ids)} of {len(ids)} listed.")
        except erased.ListError as error:
            raise CommandError(str(error)) from None
