"""Hizee: fifteen boxes, coloured dice, a joker, three bonus tiers and loaded dice."""

from games.rules.categories import CHANCE
from games.rules.document import Label
from games.rules.interpreter import interpret
from games.rules.parsing import parse_rules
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

HIZEE = interpret(
    id="hizee",
    name="Hizee",
    description="Fifteen rounds with coloured dice, a joker and three tiers of upper bonus.",
    rules=parse_rules(DOCUMENT),
    labels={
        "two_pairs_same_color": Label("Two pairs, same colour", "2P*"),
        "three_of_a_kind": Label(short="3K"),
        "four_of_a_kind": Label(short="4K"),
        "full_house_same_color": Label("Full house, same colour", "FH*"),
        "flush": Label(short="FL*"),
        "large_straight": Label(short="LG"),
        "chance": Label(short="CH"),
        "five_of_a_kind": Label("Hizee", "HZ"),
    },
    wording=Wording(
        boxes={
            "two_pairs_same_color": (
                "Two pairs of one colour, or four alike. Add up all five dice.",
                (3, 3, 4, 4, 6),
            ),
            "three_of_a_kind": ("At least three alike. Add up all five dice.", (1, 4, 5, 5, 5)),
            "four_of_a_kind": ("At least four alike, for 15 plus all five dice.", (2, 6, 6, 6, 6)),
            "full_house": (
                "Three of one face and two of another, for 10 plus all five dice.",
                (2, 2, 6, 6, 6),
            ),
            "full_house_same_color": (
                "A full house in one colour, for 20 plus all five dice.",
                (2, 2, 5, 5, 5),
            ),
            "flush": ("All five dice of one colour, for 35.", (1, 6, 6, 6, 6)),
            "large_straight": ("Five faces in a row, for 45.", (1, 2, 3, 4, 5)),
            "chance": (CHANCE.description, CHANCE.example),
            "five_of_a_kind": ("Five alike, for 50 plus all five dice.", (4, 4, 4, 4, 4)),
        },
        bonus="While the Hizee box holds 55 or more, each further five of a kind pays 100.",
        joker=(
            "Five alike are a joker once both the Hizee box and the upper box of their face are "
            "filled. A joker may take any open box, and counts as either full house or the "
            "straight."
        ),
    ),
)
