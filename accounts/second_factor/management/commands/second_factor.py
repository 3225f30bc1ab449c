from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import transaction

from accounts import services
from accounts.models import Account
from accounts.second_factor import devices


class Command(BaseCommand):
    help = "List which staff have a second factor for the admin, or reset a lost one."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        actions.add_parser("list", help="list the staff, and whether each has one")
        reset = actions.add_parser("reset", help="remove one, and sign its owner out of the admin")
        reset.add_argument("username")

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        if action == "reset":
            self._reset(options["username"])
            return
        for account in Account.objects.filter(is_staff=True).order_by("username_key"):
            self.stdout.write(f"{account}: {'on' if devices.app_of(account.id) else 'not set up'}")

    @transaction.atomic
    def _reset(self, name: str) -> None:
        account = Account.objects.named(name)
        if account is None or not devices.app_of(account.id):
            raise CommandError(f"Nobody named {name} has a second factor.")
        devices.remove(account.id)
        services.end_admin_sessions(account.id)  # The lost phone may hold one.
        self.stdout.write(f"{account} can now sign in with the password, and set up a new one.")
