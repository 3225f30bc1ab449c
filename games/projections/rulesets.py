"""Resolve a ruleset's id, whether it names a built-in ruleset or house rules.

The core stores no house rules. A feature that does gives its `Library` to `attach`. A game needs
none of this, because it records its own house rules: use `game.ruleset`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Protocol
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from config.api.problems import Problem
from games.rules import RULESETS, ruleset_for
from games.rules.document import Label, Rules
from games.rules.ruleset import Ruleset

MAX_CACHED = 1024  # documents in each process, at a few kilobytes each


@dataclass(frozen=True)
class Entry:
    """A ruleset under its current name and labels, with the other facts that can change."""

    ruleset: Ruleset
    labels: Mapping[str, Label] = field(default_factory=dict)  # only those that its owner wrote
    owner_id: UUID | None = None
    owner_name: str | None = None
    listed: bool = True
    retired: bool = False
    expected_score: float | None = None


class Library(Protocol):
    """A store of house rules. It never deletes a ruleset or changes its rules."""

    def rows(self) -> QuerySet[Any]:
        """Return a row for each ruleset, oldest first, with `id`, `listed` and `retired`."""

    def rules(self, id: str) -> Rules | None:
        """Return the rules that have this id, or None."""

    def entries(self, rows: QuerySet[Any]) -> list[Entry]:
        """Load these rows, which were selected from `rows()`."""


class NoSuchRuleset(LookupError):
    pass


library: Library | None = None


def attach(store: Library) -> None:
    """Make a store's house rules work wherever a built-in ruleset does."""
    global library
    library = store


def get(id: str) -> Ruleset:
    """Return the ruleset with this id, or raise `NoSuchRuleset`.

    House rules are cached, so they come without their name and labels, which can change. Use
    `entry` to show them to people.
    """
    return RULESETS.get(id) or ruleset_for(id, _house_rules(id))


def find(id: str) -> Ruleset | None:
    """Return what `get` does, or None if no ruleset has this id."""
    try:
        return get(id)
    except NoSuchRuleset:
        return None


def entry(id: str) -> Entry | None:
    """Look up a ruleset's current state. For house rules this takes one query."""
    if ruleset := RULESETS.get(id):
        return Entry(ruleset)
    if library is None or find(id) is None:
        return None
    return next(iter(library.entries(library.rows().filter(id=id))), None)


def labelled(id: str) -> Ruleset:
    """Return the ruleset under its current name and labels, or raise `NoSuchRuleset`."""
    if found := entry(id):
        return found.ruleset
    raise NoSuchRuleset(id)


def require_playable(id: str) -> None:
    """Raise a 409 if the ruleset has been retired."""
    if (found := entry(id)) and found.retired:
        detail = _("This ruleset has been retired, so nothing new can use it. Choose another.")
        raise Problem(409, "ruleset_retired", detail)


def offered() -> list[Entry]:
    """Return the built-in rulesets, and then the listed house rules that are not retired."""
    house = library.entries(library.rows().filter(listed=True, retired=False)) if library else []
    return [*map(Entry, RULESETS.values()), *house]


def known(**conditions: bool) -> Q:
    """Match the rows whose `ruleset` is built in, or is house rules that meet the conditions.

    The conditions are on `listed` and `retired`.
    """
    built_in = Q(ruleset__in=list(RULESETS))
    if library is None:
        return built_in
    return built_in | Q(Exists(library.rows().filter(id=OuterRef("ruleset"), **conditions)))


def known_in_sql(**conditions: bool) -> str:
    """Return what `known` does, as an SQL condition with no parameters."""
    built_in = f"ruleset IN ({', '.join(map(repr, RULESETS))})"
    if library is None:
        return built_in
    ids = library.rows().filter(**conditions).order_by().values("id").query
    return f"({built_in} OR EXISTS (SELECT FROM ({ids}) house WHERE house.id = ruleset))"


def clear_cache() -> None:
    _house_rules.cache_clear()


@lru_cache(maxsize=MAX_CACHED)
def _house_rules(id: str) -> Rules:
    # An unknown id raises, so it is not cached: it may be taken a moment later.
    if rules := library and library.rules(id):
        return rules
    raise NoSuchRuleset(id)
