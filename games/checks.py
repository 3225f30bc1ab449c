"""System checks, run when a service starts and by `rollbook check --database default`."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.core import checks
from django.db import DatabaseError

from games.models import Game
from games.rules import RULESETS


def stored_rulesets(databases: Sequence[str] | None, **_: Any) -> list[checks.CheckMessage]:
    try:
        unknown = [name for name in _stored() if name not in RULESETS] if databases else []
    except DatabaseError:  # The tables do not exist yet.
        return []
    return [
        checks.Warning(
            f"There are games of the ruleset {name}, which this build lacks. They are left out "
            "of lists and stats, and cannot be opened.",
            hint="Install the build that made them, and then run `rollbook rebuild`.",
            id="games.W001",
        )
        for name in unknown
    ]


def _stored() -> Iterator[str]:
    """Yield the rulesets of stored games, by one index lookup each.

    DISTINCT would read every game.
    """
    names = Game.objects.order_by("ruleset").values_list("ruleset", flat=True)
    name: str | None = ""
    while name := names.filter(ruleset__gt=name).first():
        yield name
