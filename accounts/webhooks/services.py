"""Create webhooks, and switch them off and on."""

from collections.abc import Collection
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.webhooks.models import DisabledReason, Webhook
from config.api.problems import Problem
from config.api.scopes import KeyCaller
from config.outgoing.signing import new_secret
from config.sql import lock

MAX_WEBHOOKS = 10  # for each key


def enabled() -> QuerySet[Webhook]:
    return Webhook.objects.filter(disabled_at=None)


@transaction.atomic
def create(key: KeyCaller, url: str, types: Collection[str] | None) -> Webhook:
    lock(f"webhooks of {key.id}")
    if Webhook.objects.filter(key_id=key.id).count() >= MAX_WEBHOOKS:
        detail = _("A key may have {most} webhooks. Delete one first.").format(most=MAX_WEBHOOKS)
        raise Problem(409, "too_many_webhooks", detail)
    return Webhook.objects.create(
        key_id=key.id,
        key_name=key.name,
        url=url,
        types=sorted(set(types)) if types else None,
        secret=new_secret(),
    )


def disable(webhooks: QuerySet[Webhook], reason: DisabledReason) -> int:
    """Stop queueing and sending for these webhooks, and return how many were on."""
    on = webhooks.filter(disabled_at=None)
    return on.update(disabled_at=timezone.now(), disabled_reason=reason)


def enable(webhooks: QuerySet[Webhook]) -> int:
    """Switch these webhooks on again, unless their key is revoked, and return how many were off."""
    off = webhooks.exclude(disabled_at=None).exclude(disabled_reason=DisabledReason.KEY_REVOKED)
    return off.update(disabled_at=None, disabled_reason="", failing_since=None)


def stop_for_key(key_id: UUID, **_: object) -> None:
    """Switch off a revoked key's webhooks for good."""
    Webhook.objects.filter(key_id=key_id).update(
        disabled_at=timezone.now(), disabled_reason=DisabledReason.KEY_REVOKED
    )
