"""Well-known variants, for people to start from when they write house rules.

They are not rulesets of the site: nobody can play one until they have saved a copy.
"""

from games.rules import classic, yatzy
from games.rules.interpreter import interpret
from games.rules.messages import msg, pmsg
from games.rules.parsing import parse_rules
from games.rules.ruleset import Ruleset
from games.rules.texts import Names


def _thirteen_boxes(sets_add: str) -> dict[str, object]:
    """Return the card that is printed in Germany and France, which differ in what sets add."""
    return {
        "upper_bonus": [{"threshold": 63, "points": 35}],
        "boxes": [
            {"id": "three_of_a_kind", "needs": [{"sets": [3]}], "adds": sets_add},
            {"id": "four_of_a_kind", "needs": [{"sets": [4]}], "adds": sets_add},
            {"id": "full_house", "needs": [{"sets": [3, 2]}], "points": 25},
            {"id": "small_straight", "needs": [{"run": 4}], "points": 30},
            {"id": "large_straight", "needs": [{"run": 5}], "points": 40},
            {"id": "five_of_a_kind", "needs": [{"sets": [5]}], "points": 50},
            {"id": "chance", "adds": "all"},
        ],
    }


STARTING_POINTS: tuple[Ruleset, ...] = (
    interpret(
        id="free_joker",
        # Translators: the name of a game.
        name=pmsg("ruleset", "Classic with a free joker"),
        description=msg("The American game, except that you choose the box for any five alike."),
        rules=parse_rules(classic.DOCUMENT | {"joker": "free"}),
    ),
    interpret(
        id="no_joker",
        # Translators: the name of a game.
        name=pmsg("ruleset", "Classic with no joker"),
        description=msg("The American card on its own, with no joker and no five-of-a-kind bonus."),
        rules=parse_rules(classic.DOCUMENT | {"joker": "none", "five_of_a_kind_bonus": None}),
    ),
    interpret(
        id="forced_yatzy",
        # Translators: the name of a game.
        name=pmsg("ruleset", "Forced Yatzy"),
        description=msg(
            "Yatzy with the boxes filled from top to bottom. The upper bonus is harder to reach "
            "that way, so it needs only 42."
        ),
        rules=parse_rules(
            yatzy.DOCUMENT | {"order": "down", "upper_bonus": [{"threshold": 42, "points": 50}]}
        ),
        labels=yatzy.LABELS,
    ),
    interpret(
        id="kniffel",
        # Translators: the name of a game. Keep it, unless players know the game by another.
        name=pmsg("ruleset", "Kniffel"),
        description=msg(
            "The usual German card of thirteen boxes. Editions differ on what a second Kniffel "
            "earns, so here it earns nothing extra."
        ),
        rules=parse_rules(_thirteen_boxes(sets_add="all")),
        labels={"five_of_a_kind": Names(pmsg("box", "Kniffel"))},
    ),
    interpret(
        id="yams",
        # Translators: the name of a game. Keep it, unless players know the game by another.
        name=pmsg("ruleset", "Yams"),
        description=msg(
            "A common French card of thirteen boxes, on which three and four alike score only the "
            "matching dice."
        ),
        rules=parse_rules(_thirteen_boxes(sets_add="matched")),
        labels={"five_of_a_kind": Names(pmsg("box", "Yams"))},
    ),
)
