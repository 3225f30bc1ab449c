"""Define a ruleset: its boxes and bonuses, and how a hand may be scored under them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from games.rules.card import Card, Option
from games.rules.categories import FIVE_OF_A_KIND, UPPER_IDS, Category, upper_box
from games.rules.dice import HANDS, Hand, is_five_of_a_kind
from games.rules.five_of_a_kind import FiveOfAKindBonus, Joker


@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset:
    id: str
    name: str
    description: str
    categories: tuple[Category, ...]
    upper_bonus_tiers: Mapping[int, int]  # Maps each subtotal needed, rising, to its bonus.
    five_of_a_kind_bonus: FiveOfAKindBonus | None = None
    joker: Joker | None = None
    face_colors: Mapping[int, str] = field(default_factory=dict)
    allows_loaded_dice: bool = False

    @property
    def rounds(self) -> int:
        return len(self.categories)

    @cached_property
    def category_ids(self) -> tuple[str, ...]:
        return tuple(category.id for category in self.categories)

    def options(self, card: Card, hand: Hand) -> list[Option]:
        """List each box that the hand may go in, in card order, with its points and bonuses."""
        subtotal = card.upper_subtotal
        earned = self.upper_bonus(subtotal)
        bonus = self.bonus_for_five_of_a_kind(card) if is_five_of_a_kind(hand) else 0
        return [
            Option(
                box,
                points,
                self.upper_bonus(subtotal + points) - earned if box in UPPER_IDS else 0,
                bonus,
            )
            for box, points in self.placements(card.boxes, hand).items()
        ]

    def placements(self, filled: Collection[str], hand: Hand) -> dict[str, int]:
        """Map each box that the hand may go in to the points it would score, without bonuses."""
        points = self._points[tuple(sorted(hand))]
        if not (self.joker and FIVE_OF_A_KIND in filled and is_five_of_a_kind(hand)):
            return {box: points[box] for box in self.category_ids if box not in filled}
        is_joker = upper_box(hand[0]).id in filled
        open_boxes = [box for box in self.categories if box.id not in filled]
        return {
            box.id: box.worth(hand) if is_joker and box.takes_joker else points[box.id]
            for box in self.joker.allowed(open_boxes, hand[0])
        }

    def upper_bonus(self, subtotal: int) -> int:
        """Return the bonus of the highest tier that this upper subtotal reaches, or 0."""
        earned = 0
        for needed, bonus in self.upper_bonus_tiers.items():
            if subtotal >= needed:
                earned = bonus
        return earned

    def bonus_for_five_of_a_kind(self, card: Card) -> int:
        """Return the bonus that five alike would earn on this card, on top of the box's points."""
        bonus = self.five_of_a_kind_bonus
        return bonus.points if bonus and bonus.unlocked(card) else 0

    @cached_property
    def possible_points(self) -> dict[str, frozenset[int]]:
        """Map each box to every score that it can hold."""
        jokers = [hand for hand in HANDS if self.joker and is_five_of_a_kind(hand)]
        return {
            box.id: frozenset(
                [points[box.id] for points in self._points.values()]
                + [box.worth(hand) for hand in jokers if box.takes_joker]
            )
            for box in self.categories
        }

    @cached_property
    def _points(self) -> dict[Hand, dict[str, int]]:
        return {hand: {box.id: box.score(hand) for box in self.categories} for hand in HANDS}
