from typing import Any

from django.apps import AppConfig
from django.core import checks
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models.signals import post_migrate
from django.utils.module_loading import autodiscover_modules


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from accounts.contact import parted
        from config.metrics import DATABASE_REGISTRY
        from config.signals import restored
        from games.checks import stored_rulesets
        from games.metrics import StoreCollector
        from games.services.invitations import part
        from games.store.interruptions import note_restore

        DATABASE_REGISTRY.register(StoreCollector())
        checks.register(stored_rulesets, checks.Tags.database)
        restored.connect(note_restore)
        parted.connect(part)
        post_migrate.connect(_follow_the_code, sender=self)
        autodiscover_modules("consumers", "projections")


def _follow_the_code(plan: object = None, **_: Any) -> None:
    """Update the analytics views and register new projections, once all migrations are applied."""
    from games.projections import analytics, catalog

    if plan is not None:  # `flush` also sends this signal, without a plan.
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            return
        analytics.define_views()
    catalog.note_new_projections()
