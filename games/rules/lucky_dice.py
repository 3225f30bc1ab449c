"""Lucky Dice: thirteen boxes, no joker, and 100 for every five of a kind after the first."""

from games.rules.categories import CHANCE, CHANCE_DESCRIPTION
from games.rules.interpreter import interpret
from games.rules.messages import msg, pmsg
from games.rules.parsing import parse_rules
from games.rules.wording import Wording

DOCUMENT = {
    "upper_bonus": [{"threshold": 63, "points": 35}],
    "five_of_a_kind_bonus": {"points": 100, "after": "first"},
    "boxes": [
        {"id": "three_of_a_kind", "needs": [{"sets": [3]}], "adds": "all"},
        {"id": "four_of_a_kind", "needs": [{"sets": [4]}], "adds": "all"},
        {"id": "five_of_a_kind", "needs": [{"sets": [5]}], "points": 50},
        {"id": "full_house", "needs": [{"sets": [3, 2]}], "points": 25},
        {"id": "small_straight", "needs": [{"run": 4}], "points": 30},
        {"id": "large_straight", "needs": [{"run": 5}], "points": 40},
        {"id": "chance", "adds": "all"},
    ],
}

WORDING = Wording(
    boxes={
        "three_of_a_kind": (msg("At least three alike. Add up all five dice."), (3, 3, 3, 4, 5)),
        "four_of_a_kind": (msg("At least four alike. Add up all five dice."), (2, 6, 6, 6, 6)),
        "five_of_a_kind": (msg("Five alike, for 50."), (4, 4, 4, 4, 4)),
        "full_house": (msg("Three of one face and two of another, for 25."), (2, 2, 5, 5, 5)),
        "small_straight": (msg("Four faces in a row, for 30."), (1, 2, 3, 4, 6)),
        "large_straight": (msg("Five faces in a row, for 40."), (2, 3, 4, 5, 6)),
        "chance": (CHANCE_DESCRIPTION, CHANCE.example),
    }
)

LUCKY_DICE = interpret(
    id="lucky_dice",
    # Translators: the name of a game. Keep it, unless players know the game by another.
    name=pmsg("ruleset", "Lucky Dice"),
    description=msg("Thirteen rounds. Every five of a kind after your first pays 100."),
    rules=parse_rules(DOCUMENT),
    wording=WORDING,
)
