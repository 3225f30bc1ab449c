"""Create, change and retire house rules."""

import secrets
from collections.abc import Mapping
from typing import Any
from uuid import UUID

import msgspec
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from accounts.authentication import lock_account
from config.api.problems import Problem
from games.house_rules import inputs, library
from games.house_rules.models import HouseRuleset
from games.projections import rulesets
from games.rules import RULESETS, canonical
from games.rules.document import Label, Rules

MAX_PER_ACCOUNT = 50


@transaction.atomic
def create(
    owner_id: UUID | None,
    *,
    name: str,
    rules: Rules,
    description: str = "",
    labels: Mapping[str, Label] | None = None,
    id: str | None = None,
    listed: bool = False,
) -> HouseRuleset:
    if owner_id:
        _require_room(owner_id)
    if id in RULESETS:
        raise _id_taken()
    try:
        return HouseRuleset.objects.create(
            id=id or f"h{secrets.token_hex(10)}",
            name=name,
            description=description,
            labels=msgspec.to_builtins(labels or {}),
            rules=msgspec.to_builtins(rules),
            digest=canonical.digest(rules),
            owner_id=owner_id,
            listed=listed,
        )
    except IntegrityError:
        raise _id_taken() from None


def locked(id: str, owner_id: UUID | None = None) -> HouseRuleset:
    """Lock and return house rules. With `owner_id`, raise a 403 unless that account owns them."""
    row = HouseRuleset.objects.filter(id=id).select_for_update(no_key=True).first()
    if row is None:
        raise Problem(403, "not_owner", _("A built-in ruleset cannot be changed."))
    if owner_id and row.owner_id != owner_id:
        raise Problem(403, "not_owner", _("Only its owner can change or retire a ruleset."))
    return row


def check_change(row: HouseRuleset, data: object, *, by_staff: bool) -> dict[str, Any]:
    """Validate a change, and return the model's new values. Text that it already has may stay."""
    labels = library.labels_of(row).values()
    existing = {row.name, row.description}
    existing |= {text for each in labels for text in (each.label, each.short) if text}
    change = inputs.RulesetChange.check(data, by_staff=by_staff, existing=existing)
    inputs.require_boxes(change.get("labels", {}), msgspec.convert(row.rules, Rules))
    values: dict[str, Any] = msgspec.to_builtins(change)
    return values


def update(row: HouseRuleset, **values: Any) -> None:
    HouseRuleset.objects.filter(id=row.id).update(**values)


def entry_of(row: HouseRuleset) -> rulesets.Entry:
    """Load the ruleset as it is now."""
    return library.entries(HouseRuleset.objects.filter(id=row.id))[0]


def _require_room(owner_id: UUID) -> None:
    # The lock makes one account's requests take turns, so that they cannot pass the limit together.
    lock_account(owner_id)
    if library.owned_by(owner_id).count() >= MAX_PER_ACCOUNT:
        detail = _("An account can save {most} rulesets, including retired ones.").format(
            most=MAX_PER_ACCOUNT
        )
        raise Problem(409, "too_many_rulesets", detail)


def _id_taken() -> Problem:
    return Problem(409, "ruleset_exists", _("Another ruleset has this id; choose another."))
