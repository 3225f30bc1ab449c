"""Score hands under each ruleset. This package uses no database, clock or randomness."""

from games.rules.classic import CLASSIC
from games.rules.hizee import HIZEE
from games.rules.lucky_dice import LUCKY_DICE
from games.rules.ruleset import Ruleset
from games.rules.yatzy import YATZY

RULESETS: dict[str, Ruleset] = {
    ruleset.id: ruleset for ruleset in (LUCKY_DICE, HIZEE, CLASSIC, YATZY)
}
