"""Well-known variants, for people to start from when they write house rules.

They are not rulesets of the site: nobody can play one until they have saved a copy.
"""

from games.rules import classic, yatzy
from games.rules.document import Label
from games.rules.interpreter import interpret
from games.rules.parsing import parse_rules
from games.rules.ruleset import Ruleset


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
        name="Classic with a free joker",
        description="The American game, except that you choose the box for any five alike.",
        rules=parse_rules(classic.DOCUMENT | {"joker": "free"}),
    ),
    interpret(
        id="no_joker",
        name="Classic with no joker",
        description="The American card on its own, with no joker and no five-of-a-kind bonus.",
        rules=parse_rules(classic.DOCUMENT | {"joker": "none", "five_of_a_kind_bonus": None}),
    ),
    interpret(
        id="forced_yatzy",
        name="Forced Yatzy",
        description=(
            "Yatzy with the boxes filled from top to bottom. "
            "The upper bonus is harder to reach that way, so it needs only 42."
        ),
        rules=parse_rules(
            yatzy.DOCUMENT | {"order": "down", "upper_bonus": [{"threshold": 42, "points": 50}]}
        ),
        labels=yatzy.LABELS,
    ),
    interpret(
        id="kniffel",
        name="Kniffel",
        description=(
            "The usual German card of thirteen boxes. "
            "Editions differ on what a second Kniffel earns, so here it earns nothing extra."
        ),
        rules=parse_rules(_thirteen_boxes(sets_add="all")),
        labels={"five_of_a_kind": Label("Kniffel")},
    ),
    interpret(
        id="yams",
        name="Yams",
        description=(
            "A common French card of thirteen boxes, "
            "on which three and four alike score only the matching dice."
        ),
        rules=parse_rules(_thirteen_boxes(sets_add="matched")),
        labels={"five_of_a_kind": Label("Yams")},
    ),
)
