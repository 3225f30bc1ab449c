"""Define what is written in a box, and score a player's card from such entries."""

from collections.abc import Collection, Mapping

from msgspec import Struct
from msgspec.structs import replace

from games.rules.card import Card
from games.rules.categories import FIVE_OF_A_KIND
from games.rules.dice import Hand, is_five_of_a_kind
from games.rules.ruleset import Ruleset


class EarlierRoll(Struct, frozen=True):
    """A roll that was followed by another. `keep` lists positions in `dice`, counted from 0."""

    dice: tuple[int, ...]
    keep: tuple[int, ...]


class Entry(Struct, frozen=True, omit_defaults=True):
    """What was written in one box.

    `points` are what it scored when it was written. An entry with `dice` is scored again whenever
    the card changes, because a joker rests on other boxes. `rolls` is None if they are unknown.
    """

    points: int
    five_alike: bool = False
    dice: Hand | None = None
    rolls: tuple[EarlierRoll, ...] | None = None


class ImportedCard(Struct, frozen=True, omit_defaults=True):
    """One player's row of an imported file: the points in its boxes, or else a `total` alone.

    The boxes are pairs, because Postgres would not keep the order of an object's keys.
    """

    boxes: tuple[tuple[str, int], ...] = ()
    five_of_a_kind_bonus: int = 0
    total: int | None = None

    @property
    def entries(self) -> dict[str, Entry]:
        return {box: written(box, points) for box, points in self.boxes}


def written(box: str, points: int, five_alike: bool = False) -> Entry:
    """Return the entry for points that come without dice."""
    return Entry(points, five_alike or (box == FIVE_OF_A_KIND and points > 0))


def rolled(
    ruleset: Ruleset,
    earlier: Collection[str],
    box: str,
    dice: Hand,
    rolls: tuple[EarlierRoll, ...] | None,
) -> Entry:
    """Return the entry for dice that are scored after the `earlier` boxes."""
    points = ruleset.placements(earlier, dice, any_box=True)[box]
    return Entry(points, is_five_of_a_kind(dice), dice, rolls)


def score(ruleset: Ruleset, entries: Mapping[str, Entry], imported_bonus: int = 0) -> Card:
    """Score a card from its entries, in the order in which their boxes were filled."""
    boxes: dict[str, int] = {}
    bonus, had_five_alike = 0, False
    for box, entry in entries.items():
        points = entry.points
        if entry.five_alike:
            so_far = Card(boxes, had_five_of_a_kind=had_five_alike)
            bonus += ruleset.bonus_for_five_of_a_kind(so_far)
            had_five_alike = True
            if entry.dice:  # Only five alike can be a joker, so no other hand's points can change.
                points = ruleset.placements(boxes, entry.dice, any_box=True)[box]
        boxes[box] = points
    card = Card(boxes, 0, bonus, had_five_alike)
    # A file does not say which hands earned its bonus. It stands while the card could earn one.
    if imported_bonus and repeat_bonus(ruleset, boxes):
        card = Card(boxes, 0, bonus + imported_bonus, had_five_of_a_kind=True)
    return replace(card, upper_bonus=ruleset.upper_bonus(card.upper_subtotal))


def repeat_bonus(ruleset: Ruleset, boxes: dict[str, int]) -> int:
    """Return what each further five of a kind pays on a card with these boxes, or 0."""
    return ruleset.bonus_for_five_of_a_kind(Card(boxes, had_five_of_a_kind=True))


def nearest_points(ruleset: Ruleset, box: str, points: int) -> list[int]:
    """Return the closest scores below and above `points` that the box can hold."""
    possible = ruleset.possible_points[box] | {0}
    below = max((each for each in possible if each < points), default=None)
    above = min((each for each in possible if each > points), default=None)
    return [each for each in (below, above) if each is not None]


def can_hold(ruleset: Ruleset, box: str, points: int) -> bool:
    """Say whether the box can hold these points. Any box may be struck for 0."""
    return points == 0 or points in ruleset.possible_points[box]
