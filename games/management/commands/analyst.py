import re
from typing import Any
from urllib.parse import quote, urlencode

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import InternalError, ProgrammingError, connection

from games.services import analysts


class Command(BaseCommand):
    help = "Make a Postgres role that can only read the analytics views, or give it a new password."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", nargs="?", default="analyst", help="default: %(default)s")
        parser.add_argument("--drop", action="store_true", help="remove the role")

    def handle(self, *args: Any, name: str, drop: bool, **options: Any) -> None:
        name = name.strip().lower()
        if not re.fullmatch(r"[a-z][a-z0-9_]{0,62}", name):
            raise CommandError("A role's name is a letter, then up to 62 letters, digits or _.")
        try:
            if not drop:
                self._explain(name, analysts.admit(name))
            elif analysts.dismiss(name):
                self.stdout.write(f"The role {name} is gone.")
            else:
                raise CommandError(f"There is no role {name}.")
        except analysts.NotAnAnalyst:
            raise CommandError(
                f"The role {name} is not an analyst's; choose another name."
            ) from None
        except (InternalError, ProgrammingError) as error:
            cause = str(error).partition("\n")[0]
            raise CommandError(
                f"Postgres refused ({cause}). This needs CREATEROLE and a migrated database."
            ) from None

    def _explain(self, name: str, password: str) -> None:
        server = connection.connection.info
        place = urlencode({"host": server.host, "port": server.port}, safe="/", quote_via=quote)
        url = f"postgresql://{name}:{password}@/{quote(server.dbname)}?{place}"
        self.stdout.write(
            f"The role {name} can read the analytics views. Its password is shown once:"
        )
        self.stdout.write(f"\n    psql '{url}'\n")
        if server.host.startswith("/"):
            self.stdout.write(
                "\nThat is a Unix socket, so connect from this host and as this user."
            )
