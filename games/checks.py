"""System checks, run when a service starts and by `rollbook check --database default`."""

from collections.abc import Sequence
from typing import Any

from django.core import checks
from django.db import DatabaseError

from games.projections.statements import execute
from games.rules import RULESETS

# This takes one index lookup for each ruleset. DISTINCT would read every game.
_WITHOUT_RULES = """
    WITH RECURSIVE one_each (ruleset, has_rules) AS (
        SELECT '', true UNION ALL
        SELECT game.* FROM one_each, LATERAL (
            SELECT ruleset, state ? 'rules' FROM games_game WHERE ruleset > one_each.ruleset
            ORDER BY ruleset LIMIT 1
        ) game
    )
    SELECT ruleset FROM one_each WHERE NOT has_rules
"""


def stored_rulesets(databases: Sequence[str] | None, **_: Any) -> list[checks.CheckMessage]:
    try:
        unknown = _unknown() if databases else []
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


def _unknown() -> list[str]:
    """List the stored games' rulesets that are not built in, and whose games record no rules."""
    return [name for (name,) in execute(_WITHOUT_RULES) if name not in RULESETS]
