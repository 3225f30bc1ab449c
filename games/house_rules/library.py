"""Read the stored house rules, for `games.projections.rulesets`."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec
from django.db.models import OuterRef, QuerySet, Subquery

from games.house_rules.models import NEUTRAL_NAME, HouseRuleset, SolverFile
from games.projections.rulesets import Entry
from games.rules.document import Label, Rules
from games.rules.interpreter import interpret
from games.rules.messages import Message, Text
from games.rules.ruleset import Ruleset

ID = re.compile(r"^[a-z][a-z0-9_]{2,39}$")


class StoredRulesets:
    def rows(self) -> QuerySet[HouseRuleset]:
        return HouseRuleset.objects.order_by("created_at", "id")

    def rules(self, id: str) -> Rules | None:
        # Postgres would refuse some of the text that a request can hold, such as a NUL.
        return first_rules(self.rows().filter(id=id)) if ID.fullmatch(id) else None

    def entries(self, rows: QuerySet[HouseRuleset]) -> list[Entry]:
        return entries(rows)


def first_rules(rows: QuerySet[HouseRuleset]) -> Rules | None:
    document = rows.values_list("rules", flat=True).first()
    return msgspec.convert(document, Rules) if document else None


def owned_by(account_id: Any) -> QuerySet[HouseRuleset]:
    return HouseRuleset.objects.filter(owner=account_id).order_by("created_at", "id")


def entries(rows: QuerySet[HouseRuleset], *, hide_banned: bool = True) -> list[Entry]:
    """Load these rulesets. What a banned owner wrote is hidden, unless `hide_banned` is false."""
    table = SolverFile.objects.filter(digest=OuterRef("digest"), loaded_dice=False, spreads=False)
    scored = rows.annotate(expected_score=Subquery(table.values("expected_score")))
    return [_entry(row, hide_banned) for row in scored.select_related("owner")]


def labels_of(row: HouseRuleset) -> dict[str, Label]:
    return msgspec.convert(row.labels, dict[str, Label])


def _entry(row: Any, hide_banned: bool) -> Entry:
    name, description = row.name, row.description
    labels: Mapping[str, Label] = labels_of(row)
    if hide_banned and row.owner and row.owner.is_banned:
        name, description, labels = Message(NEUTRAL_NAME), "", {}
    elif row.owner is None and name == NEUTRAL_NAME:
        name = Message(NEUTRAL_NAME)
    rules = msgspec.convert(row.rules, Rules)
    return Entry(
        ruleset=_interpreted(row.id, name, description, rules, tuple(labels.items())),
        labels=labels,
        owner_id=row.owner_id,
        owner_name=row.owner and row.owner.username,
        listed=row.listed,
        retired=row.retired,
        expected_score=row.expected_score,
    )


@lru_cache(maxsize=128)
def _interpreted(
    id: str, name: Text, description: str, rules: Rules, labels: tuple[tuple[str, Label], ...]
) -> Ruleset:
    return interpret(id=id, name=name, description=description, rules=rules, labels=dict(labels))
