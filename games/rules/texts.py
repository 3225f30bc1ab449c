"""Hold a ruleset's text in the form that can be translated, and name the usual boxes."""

from collections.abc import Mapping
from typing import NamedTuple

from games.rules.messages import Text, pmsg


class Names(NamedTuple):
    """A box's label and short label. One that is None is left as it would be generated."""

    label: Text | None = None
    short: Text | None = None


class BoxTexts(NamedTuple):
    label: Text
    short: Text
    description: Text


class Texts(NamedTuple):
    """All that a ruleset says to people. `joker` and `bonus` are empty if it has none."""

    name: Text
    description: Text
    boxes: Mapping[str, BoxTexts]
    joker: Text
    bonus: Text


# The names that are generated for these ids, as messages. Any other id is its author's own word.
USUAL_NAMES = {
    "ones": Names(
        # Translators: a box of the scorecard, as players call it. At most 30 characters.
        label=pmsg("box", "Ones"),
        # Translators: short for “Ones”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short box", "1s"),
    ),
    "twos": Names(
        # Translators: a box of the scorecard, as players call it. At most 30 characters.
        label=pmsg("box", "Twos"),
        # Translators: short for “Twos”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short box", "2s"),
    ),
    "threes": Names(
        # Translators: a box of the scorecard, as players call it. At most 30 characters.
        label=pmsg("box", "Threes"),
        # Translators: short for “Threes”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short box", "3s"),
    ),
    "fours": Names(
        # Translators: a box of the scorecard, as players call it. At most 30 characters.
        label=pmsg("box", "Fours"),
        # Translators: short for “Fours”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short box", "4s"),
    ),
    "fives": Names(
        # Translators: a box of the scorecard, as players call it. At most 30 characters.
        label=pmsg("box", "Fives"),
        # Translators: short for “Fives”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short box", "5s"),
    ),
    "sixes": Names(
        # Translators: a box of the scorecard, as players call it. At most 30 characters.
        label=pmsg("box", "Sixes"),
        # Translators: short for “Sixes”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short box", "6s"),
    ),
    "one_pair": Names(
        # Translators: a box of the scorecard, as players call it. At most 30 characters.
        label=pmsg("box", "One pair"),
        # Translators: short for “One pair”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short box", "1P"),
    ),
    "two_pairs": Names(
        # Translators: a box of the scorecard, as players call it. At most 30 characters.
        label=pmsg("box", "Two pairs"),
        # Translators: short for “Two pairs”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short box", "2P"),
    ),
    "three_of_a_kind": Names(
        # Translators: a box of the scorecard, as players call it. At most 30 characters.
        label=pmsg("box", "Three of a kind"),
        # Translators: short for “Three of a kind”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short box", "3x"),
    ),
    "four_of_a_kind": Names(
        # Translators: a box of the scorecard, as players call it. At most 30 characters.
        label=pmsg("box", "Four of a kind"),
        # Translators: short for “Four of a kind”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short box", "4x"),
    ),
    "five_of_a_kind": Names(
        # Translators: a box of the scorecard, as players call it. At most 30 characters.
        label=pmsg("box", "Five of a kind"),
        # Translators: short for “Five of a kind”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short box", "5x"),
    ),
    "full_house": Names(
        # Translators: a box of the scorecard, as players call it. At most 30 characters.
        label=pmsg("box", "Full house"),
        # Translators: short for “Full house”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short box", "FH"),
    ),
    "small_straight": Names(
        # Translators: a box of the scorecard, as players call it. At most 30 characters.
        label=pmsg("box", "Small straight"),
        # Translators: short for “Small straight”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short box", "SS"),
    ),
    "large_straight": Names(
        # Translators: a box of the scorecard, as players call it. At most 30 characters.
        label=pmsg("box", "Large straight"),
        # Translators: short for “Large straight”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short box", "LS"),
    ),
    "chance": Names(
        # Translators: a box of the scorecard, as players call it. At most 30 characters.
        label=pmsg("box", "Chance"),
        # Translators: short for “Chance”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short box", "C"),
    ),
    "flush": Names(
        # Translators: a box for five dice of one colour. At most 30 characters.
        label=pmsg("box", "Flush"),
        # Translators: short for “Flush”.
        # At most 3 characters, and unlike the card's other short labels.
        short=pmsg("short box", "F"),
    ),
}
