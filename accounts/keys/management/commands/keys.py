from datetime import datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser

from accounts.keys import services
from accounts.keys.models import ApiKey
from config.api.scopes import KeyScope


class Command(BaseCommand):
    help = "Create, list or revoke the keys with which a server calls the API."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        create = actions.add_parser("create", help="print a new key, which is shown only once")
        create.add_argument("name")
        create.add_argument(
            "--scope",
            dest="scopes",
            action="append",
            required=True,
            type=str.lower,
            choices=[scope.value for scope in KeyScope],
            help="repeat it for each scope",
        )
        actions.add_parser("list", help="list the keys, revoked ones too")
        actions.add_parser("revoke", help="stop a key for good").add_argument("name")

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        if action == "create":
            self._create(options["name"], options["scopes"])
        elif action == "revoke":
            self._revoke(options["name"].strip())
        else:
            self._list()

    def _create(self, name: str, scopes: list[str]) -> None:
        try:
            _, secret = services.create(name, scopes)
        except ValidationError as error:
            raise CommandError(f"This name cannot be used. {error.messages[0]}") from None
        self.stdout.write(secret)

    def _revoke(self, name: str) -> None:
        key = services.valid().filter(name__iexact=name).first()
        if not (key and services.revoke(key.id)):
            raise CommandError("No valid key has this name. `rollbook keys list` shows the names.")
        self.stdout.write(f"The key {key.name} is revoked.")

    def _list(self) -> None:
        rows = [("NAME", "SCOPES", "CREATED", "LAST USED", "STATUS")]
        for key in ApiKey.objects.order_by("created_at"):
            status = f"revoked {_day(key.revoked_at)}" if key.revoked_at else "valid"
            days = _day(key.created_at), _day(key.last_used_at)
            rows.append((key.name, ",".join(key.scopes), *days, status))
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            self.stdout.write("  ".join(map(str.ljust, row, widths)).rstrip())


def _day(moment: datetime | None) -> str:
    return moment.date().isoformat() if moment else "never"
