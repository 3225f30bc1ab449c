"""The Scandinavian game: only the matching dice count, and there is no joker."""

from games.rules.categories import CHANCE
from games.rules.document import Label
from games.rules.interpreter import interpret
from games.rules.parsing import parse_rules
from games.rules.wording import Wording

DOCUMENT = {
    "upper_bonus": [{"threshold": 63, "points": 50}],
    "boxes": [
        {"id": "one_pair", "needs": [{"sets": [2]}], "adds": "matched"},
        {"id": "two_pairs", "needs": [{"sets": [2, 2]}], "adds": "matched"},
        {"id": "three_of_a_kind", "needs": [{"sets": [3]}], "adds": "matched"},
        {"id": "four_of_a_kind", "needs": [{"sets": [4]}], "adds": "matched"},
        {"id": "small_straight", "needs": [{"faces": [1, 2, 3, 4, 5]}], "points": 15},
        {"id": "large_straight", "needs": [{"faces": [2, 3, 4, 5, 6]}], "points": 20},
        {"id": "full_house", "needs": [{"sets": [3, 2]}], "adds": "all"},
        {"id": "chance", "adds": "all"},
        {"id": "five_of_a_kind", "needs": [{"sets": [5]}], "points": 50},
    ],
}

LABELS = {"five_of_a_kind": Label("Yatzy")}

YATZY = interpret(
    id="yatzy",
    name="Yatzy",
    description="Fifteen rounds of the Scandinavian game, with pairs and an upper bonus of 50.",
    rules=parse_rules(DOCUMENT),
    labels=LABELS,
    wording=Wording(
        boxes={
            "one_pair": ("Your highest pair. Add up those dice only.", (1, 3, 3, 5, 5)),
            "two_pairs": ("Pairs of two faces. Add up those dice only.", (1, 3, 3, 5, 5)),
            "three_of_a_kind": ("Three alike. Add up those dice only.", (2, 4, 4, 4, 6)),
            "four_of_a_kind": ("Four alike. Add up those dice only.", (2, 6, 6, 6, 6)),
            "small_straight": ("Exactly 1-2-3-4-5, for 15.", (1, 2, 3, 4, 5)),
            "large_straight": ("Exactly 2-3-4-5-6, for 20.", (2, 3, 4, 5, 6)),
            "full_house": (
                "Three of one face and two of another. Add up all five dice.",
                (2, 2, 5, 5, 5),
            ),
            "chance": (CHANCE.description, CHANCE.example),
            "five_of_a_kind": ("Five alike, for 50.", (4, 4, 4, 4, 4)),
        }
    ),
)
