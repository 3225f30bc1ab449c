"""The American game: the boxes of Lucky Dice, with the forced joker."""

from games.rules import lucky_dice
from games.rules.interpreter import interpret
from games.rules.messages import msg, pmsg
from games.rules.parsing import parse_rules
from games.rules.texts import Names
from games.rules.wording import Wording

DOCUMENT = {
    "joker": "forced",
    "upper_bonus": [{"threshold": 63, "points": 35}],
    "five_of_a_kind_bonus": {"points": 100, "after": "box"},
    "boxes": [
        {"id": "three_of_a_kind", "needs": [{"sets": [3]}], "adds": "all"},
        {"id": "four_of_a_kind", "needs": [{"sets": [4]}], "adds": "all"},
        {"id": "five_of_a_kind", "needs": [{"sets": [5]}], "points": 50},
        {"id": "full_house", "needs": [{"sets": [3, 2]}], "points": 25, "takes_joker": True},
        {"id": "small_straight", "needs": [{"run": 4}], "points": 30, "takes_joker": True},
        {"id": "large_straight", "needs": [{"run": 5}], "points": 40, "takes_joker": True},
        {"id": "chance", "adds": "all"},
    ],
}

CLASSIC = interpret(
    id="classic",
    # Translators: the name of a game.
    name=pmsg("ruleset", "Classic"),
    description=msg("Thirteen rounds of the familiar American game, with the forced joker."),
    rules=parse_rules(DOCUMENT),
    labels={
        "five_of_a_kind": Names(
            # Translators: what players of the American game call this box. At most 30 characters.
            label=pmsg("Classic box", "Five of a kind"),
        ),
    },
    wording=Wording(
        boxes=lucky_dice.WORDING.boxes,
        bonus=msg("While the five-of-a-kind box holds 50, each further five of a kind pays 100."),
        joker=msg(
            "With the five-of-a-kind box filled, five alike must take the upper box of their "
            "face. If that is filled they must take a lower box, where the full house and the "
            "straights count in full. With no lower box left they take an upper one for 0."
        ),
    ),
)
