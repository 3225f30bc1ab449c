"""Deactivating an account is a ban, so those that were deactivated before get one."""

from typing import Any

from django.db import migrations


def ban_deactivated_accounts(apps: Any, schema_editor: Any) -> None:
    accounts = apps.get_model("accounts", "Account").objects
    for account in accounts.filter(is_active=False, deleted_at=None):
        apps.get_model("moderation", "Sanction").objects.create(
            kind="ban", player=account, reason="Deactivated in the admin.", winding_up=True
        )
        apps.get_model("games", "Exclusion").objects.update_or_create(
            subject_id=account.id, defaults={"kind": "account", "in_force": True}
        )
        # Have the worker rebuild the boards, which takes the account off them.
        versions = apps.get_model("games", "ProjectionVersion").objects
        versions.filter(name="aggregates").update(version=0)


class Migration(migrations.Migration):
    dependencies = [("moderation", "0001_initial"), ("games", "0008_exclusions")]

    operations = [migrations.RunPython(ban_deactivated_accounts, migrations.RunPython.noop)]
