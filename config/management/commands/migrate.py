from contextlib import ExitStack
from typing import Any

from django.core.management.commands import migrate
from django.db import transaction


class Command(migrate.Command):
    """Run Django's `migrate`, but commit each migration together with its record.

    Django records most migrations after their commit. A kill between the two would leave one that
    is applied but unrecorded, which fails at every later start.
    """

    def handle(self, *args: Any, **options: Any) -> None:
        with ExitStack() as self._under_way:
            super().handle(*args, **options)

    def migration_progress_callback(
        self, action: str, migration: Any = None, fake: bool = False
    ) -> None:
        if action in ("apply_start", "unapply_start") and migration.atomic:
            self._under_way.enter_context(transaction.atomic())
        elif action in ("apply_success", "unapply_success"):
            self._under_way.close()
        super().migration_progress_callback(action, migration, fake)
