"""Hizee: fifteen boxes, coloured dice, a joker, three bonus tiers and loaded dice."""

from games.rules.categories import CHANCE, CHANCE_DESCRIPTION
from games.rules.interpreter import interpret
from games.rules.messages import msg, pmsg
from games.rules.parsing import parse_rules
from games.rules.texts import Names
from games.rules.wording import Wording

COLORS = {1: "black", 2: "red", 3: "green", 4: "green", 5: "red", 6: "black"}

DOCUMENT = {
    "joker": "free",
    "allows_loaded_dice": True,
    "colors": list(COLORS.values()),
    "upper_bonus": [
        {"threshold": 63, "points": 35},
        {"threshold": 70, "points": 55},
        {"threshold": 77, "points": 75},
    ],
    "five_of_a_kind_bonus": {"points": 100, "after": "box"},
    "boxes": [
        {
            "id": "two_pairs_same_color",
            "needs": [{"sets": [2, 2], "one_color": True}, {"sets": [4]}],
            "adds": "all",
        },
        {"id": "three_of_a_kind", "needs": [{"sets": [3]}], "adds": "all"},
        {"id": "four_of_a_kind", "needs": [{"sets": [4]}], "points": 15, "adds": "all"},
        {
            "id": "full_house",
            "needs": [{"sets": [3, 2]}],
            "points": 10,
            "adds": "all",
            "takes_joker": True,
        },
        {
            "id": "full_house_same_color",
            "needs": [{"sets": [3, 2], "one_color": True}],
            "points": 20,
            "adds": "all",
            "takes_joker": True,
        },
        {"id": "flush", "needs": [{"one_color": True}], "points": 35},
        {"id": "large_straight", "needs": [{"run": 5}], "points": 45, "takes_joker": True},
        {"id": "chance", "adds": "all"},
        {"id": "five_of_a_kind", "needs": [{"sets": [5]}], "points": 50, "adds": "all"},
    ],
}

_LABELS = {
    "two_pairs_same_color": Names(
        # Translators: a box of the scorecard, as players call it. At most 30 characters.
        label=pmsg("Hizee box", "Two pairs, same colour"),
        # Translators: short for “Two pairs, same colour”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short Hizee box", "2P*"),
    ),
    "three_of_a_kind": Names(
        # Translators: short for “Three of a kind”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short Hizee box", "3K"),
    ),
    "four_of_a_kind": Names(
        # Translators: short for “Four of a kind”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short Hizee box", "4K"),
    ),
    "full_house_same_color": Names(
        # Translators: a box of the scorecard, as players call it. At most 30 characters.
        label=pmsg("Hizee box", "Full house, same colour"),
        # Translators: short for “Full house, same colour”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short Hizee box", "FH*"),
    ),
    "flush": Names(
        # Translators: short for “Flush”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short Hizee box", "FL*"),
    ),
    "large_straight": Names(
        # Translators: short for “Large straight”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short Hizee box", "LG"),
    ),
    "chance": Names(
        # Translators: short for “Chance”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short Hizee box", "CH"),
    ),
    "five_of_a_kind": Names(
        # Translators: a box of the scorecard, as players call it. At most 30 characters.
        label=pmsg("Hizee box", "Hizee"),
        # Translators: short for “Hizee”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short Hizee box", "HZ"),
    ),
}

HIZEE = interpret(
    id="hizee",
    # Translators: the name of a game. Keep it, unless players know the game by another.
    name=pmsg("ruleset", "Hizee"),
    description=msg("Fifteen rounds with coloured dice, a joker and three tiers of upper bonus."),
    rules=parse_rules(DOCUMENT),
    labels=_LABELS,
    wording=Wording(
        boxes={
            "two_pairs_same_color": (
                msg("Two pairs of one colour, or four alike. Add up all five dice."),
                (3, 3, 4, 4, 6),
            ),
            "three_of_a_kind": (
                msg("At least three alike. Add up all five dice."),
                (1, 4, 5, 5, 5),
            ),
            "four_of_a_kind": (
                msg("At least four alike, for 15 plus all five dice."),
                (2, 6, 6, 6, 6),
            ),
            "full_house": (
                msg("Three of one face and two of another, for 10 plus all five dice."),
                (2, 2, 6, 6, 6),
            ),
            "full_house_same_color": (
                msg("A full house in one colour, for 20 plus all five dice."),
                (2, 2, 5, 5, 5),
            ),
            "flush": (msg("All five dice of one colour, for 35."), (1, 6, 6, 6, 6)),
            "large_straight": (msg("Five faces in a row, for 45."), (1, 2, 3, 4, 5)),
            "chance": (CHANCE_DESCRIPTION, CHANCE.example),
            "five_of_a_kind": (msg("Five alike, for 50 plus all five dice."), (4, 4, 4, 4, 4)),
        },
        bonus=msg("While the Hizee box holds 55 or more, each further five of a kind pays 100."),
        joker=msg(
            "Five alike are a joker once both the Hizee box and the upper box of their face are "
            "filled. A joker may take any open box, and counts as either full house or the "
            "straight."
        ),
    ),
)
