"""Score hands under any rules. This package uses no database, clock or randomness.

Rules are a `document`, which `parsing` checks and `interpreter` turns into a `Ruleset`.
"""

from functools import lru_cache

from games.rules.classic import CLASSIC
from games.rules.document import Rules
from games.rules.hizee import HIZEE
from games.rules.interpreter import interpret
from games.rules.lucky_dice import LUCKY_DICE
from games.rules.ruleset import Ruleset
from games.rules.yatzy import YATZY

RULESETS: dict[str, Ruleset] = {
    ruleset.id: ruleset for ruleset in (LUCKY_DICE, HIZEE, CLASSIC, YATZY)
}


def ruleset_for(id: str, rules: Rules | None) -> Ruleset:
    """Return the ruleset of a game, from the id and any house rules that the game records.

    House rules have their id for a name here, and generated labels.
    """
    return RULESETS[id] if rules is None else _house_ruleset(id, rules)


@lru_cache(maxsize=256)
def _house_ruleset(id: str, rules: Rules) -> Ruleset:
    return interpret(id=id, name=id, description="", rules=rules)
