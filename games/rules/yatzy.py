"""The Scandinavian game: only the matching dice count, and there is no joker."""

from games.rules.categories import CHANCE, CHANCE_DESCRIPTION
from games.rules.interpreter import interpret
from games.rules.messages import msg, pmsg
from games.rules.parsing import parse_rules
from games.rules.texts import Names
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

# Yatzy has its own names for boxes in many languages, even where English has none.
LABELS = {
    "one_pair": Names(
        # Translators: as a Scandinavian Yatzy pad names this box. At most 30 characters.
        label=pmsg("Yatzy box", "One pair"),
        # Translators: short for “One pair”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short Yatzy box", "1P"),
    ),
    "two_pairs": Names(
        # Translators: as a Scandinavian Yatzy pad names this box. At most 30 characters.
        label=pmsg("Yatzy box", "Two pairs"),
        # Translators: short for “Two pairs”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short Yatzy box", "2P"),
    ),
    "three_of_a_kind": Names(
        # Translators: as a Scandinavian Yatzy pad names this box. At most 30 characters.
        label=pmsg("Yatzy box", "Three of a kind"),
        # Translators: short for “Three of a kind”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short Yatzy box", "3x"),
    ),
    "four_of_a_kind": Names(
        # Translators: as a Scandinavian Yatzy pad names this box. At most 30 characters.
        label=pmsg("Yatzy box", "Four of a kind"),
        # Translators: short for “Four of a kind”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short Yatzy box", "4x"),
    ),
    "five_of_a_kind": Names(
        # Translators: as a Scandinavian Yatzy pad names this box. At most 30 characters.
        label=pmsg("Yatzy box", "Yatzy"),
        # Translators: short for “Yatzy”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short Yatzy box", "5x"),
    ),
    "full_house": Names(
        # Translators: as a Scandinavian Yatzy pad names this box. At most 30 characters.
        label=pmsg("Yatzy box", "Full house"),
        # Translators: short for “Full house”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short Yatzy box", "FH"),
    ),
    "small_straight": Names(
        # Translators: as a Scandinavian Yatzy pad names this box. At most 30 characters.
        label=pmsg("Yatzy box", "Small straight"),
        # Translators: short for “Small straight”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short Yatzy box", "SS"),
    ),
    "large_straight": Names(
        # Translators: as a Scandinavian Yatzy pad names this box. At most 30 characters.
        label=pmsg("Yatzy box", "Large straight"),
        # Translators: short for “Large straight”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short Yatzy box", "LS"),
    ),
    "chance": Names(
        # Translators: as a Scandinavian Yatzy pad names this box. At most 30 characters.
        label=pmsg("Yatzy box", "Chance"),
        # Translators: short for “Chance”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short Yatzy box", "C"),
    ),
}

YATZY = interpret(
    id="yatzy",
    # Translators: the name of a game. Keep it, unless players know the game by another.
    name=pmsg("ruleset", "Yatzy"),
    description=msg(
        "Fifteen rounds of the Scandinavian game, with pairs and an upper bonus of 50."
    ),
    rules=parse_rules(DOCUMENT),
    labels=LABELS,
    wording=Wording(
        boxes={
            "one_pair": (msg("Your highest pair. Add up those dice only."), (1, 3, 3, 5, 5)),
            "two_pairs": (msg("Pairs of two faces. Add up those dice only."), (1, 3, 3, 5, 5)),
            "three_of_a_kind": (msg("Three alike. Add up those dice only."), (2, 4, 4, 4, 6)),
            "four_of_a_kind": (msg("Four alike. Add up those dice only."), (2, 6, 6, 6, 6)),
            "small_straight": (msg("Exactly 1-2-3-4-5, for 15."), (1, 2, 3, 4, 5)),
            "large_straight": (msg("Exactly 2-3-4-5-6, for 20."), (2, 3, 4, 5, 6)),
            "full_house": (
                msg("Three of one face and two of another. Add up all five dice."),
                (2, 2, 5, 5, 5),
            ),
            "chance": (CHANCE_DESCRIPTION, CHANCE.example),
            "five_of_a_kind": (msg("Five alike, for 50."), (4, 4, 4, 4, 4)),
        }
    ),
)
