"""Define the document that states a game's rules. `parsing` reads one, and `interpreter` plays it.

Games record these structs in their first event, so a new field needs a default that changes no
existing game.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from games.rules.dice import ROLLS_PER_TURN

MAY_BE_ABSENT = Meta(extra_json_schema={"x-may-be-absent": True})

MAX_BOXES = 10
MAX_ROLLS = 5
MAX_TIERS = 5
MAX_PATTERNS = 4
MAX_POINTS = 500


class Order(StrEnum):
    """Which open boxes may be filled: any, only the first (`down`), or only the last (`up`)."""

    FREE = "free"
    DOWN = "down"
    UP = "up"


class JokerRule(StrEnum):
    """Whether there is a joker, and whether the player chooses its box freely."""

    NONE = "none"
    FREE = "free"
    FORCED = "forced"


class Adds(StrEnum):
    """Which dice a box adds to its points."""

    NOTHING = "nothing"
    ALL = "all"
    MATCHED = "matched"


class After(StrEnum):
    """What unlocks the bonus: points in the `five_of_a_kind` box, or the first five alike."""

    BOX = "box"
    FIRST = "first"


class Color(StrEnum):
    BLACK = "black"
    RED = "red"
    GREEN = "green"
    BLUE = "blue"
    YELLOW = "yellow"
    PURPLE = "purple"


class Pattern(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One way to fit a box. It has at most one of `sets`, `run` and `faces`.

    With none of them it matches all five dice. `one_color` applies to the matched dice, and the two
    sums to all five.
    """

    sets: Annotated[tuple[int, ...] | None, MAY_BE_ABSENT] = None
    run: Annotated[int | None, MAY_BE_ABSENT] = None
    faces: Annotated[tuple[int, ...] | None, MAY_BE_ABSENT] = None
    one_color: Annotated[bool, MAY_BE_ABSENT] = False
    sum_at_least: Annotated[int | None, MAY_BE_ABSENT] = None
    sum_at_most: Annotated[int | None, MAY_BE_ABSENT] = None


class BoxRule(Struct, frozen=True, kw_only=True):
    """A lower box. A hand fits it by fitting any pattern in `needs`, or always if there is none."""

    id: str
    needs: tuple[Pattern, ...] = ()
    points: int = 0
    adds: Adds = Adds.NOTHING
    takes_joker: bool = False


class BonusTier(Struct, frozen=True):
    """An upper subtotal of at least `threshold` earns `points`, in place of any lower tier's."""

    threshold: int
    points: int


class RepeatBonus(Struct, frozen=True):
    """The `points` that each further five of a kind pays."""

    points: int
    after: After


class Rules(Struct, frozen=True, kw_only=True, cache_hash=True):
    """A game's rules. `boxes` follow the six upper boxes, and `colors` are for faces 1 to 6."""

    rolls_per_turn: int = ROLLS_PER_TURN
    order: Order = Order.FREE
    joker: JokerRule = JokerRule.NONE
    allows_loaded_dice: bool = False
    upper_bonus: tuple[BonusTier, ...] = ()
    five_of_a_kind_bonus: RepeatBonus | None = None
    colors: tuple[Color, ...] | None = None
    boxes: tuple[BoxRule, ...]


class Label(Struct, frozen=True):
    """What a box is called, in full and in a narrow column. Labels are no part of the rules."""

    label: str | None = None
    short: str | None = None


FIVE_ALIKE_NEEDS = (Pattern(sets=(5,)),)
