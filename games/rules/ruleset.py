"""Define a ruleset: its boxes and bonuses, and how a hand may be scored under them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from games.rules import canonical
from games.rules.card import Card, Option
from games.rules.categories import FIVE_OF_A_KIND, UPPER_IDS, Category, upper_box
from games.rules.dice import HANDS, ROLLS_PER_TURN, Hand, is_five_of_a_kind
from games.rules.document import Order, Rules
from games.rules.five_of_a_kind import FiveOfAKindBonus, Joker
from games.rules.texts import BoxTexts, Texts


@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset:
    """A game that can be played. `interpreter.interpret` builds one from a rules document."""

    id: str
    name: str
    description: str
    categories: tuple[Category, ...]
    upper_bonus_tiers: Mapping[int, int]  # Maps each subtotal needed, rising, to its bonus.
    five_of_a_kind_bonus: FiveOfAKindBonus | None = None
    joker: Joker | None = None
    face_colors: Mapping[int, str] = field(default_factory=dict)
    allows_loaded_dice: bool = False
    rolls_per_turn: int = ROLLS_PER_TURN
    order: Order = Order.FREE
    # None for a ruleset that was built by hand. It is not an argument, so that a changed copy from
    # `dataclasses.replace` does not claim the original's rules, and with them its solver table.
    rules: Rules | None = field(default=None, init=False)
    _scored: dict[Hand, tuple[int, ...]] = field(default_factory=dict, init=False, repr=False)

    @property
    def rounds(self) -> int:
        return len(self.categories)

    @cached_property
    def texts(self) -> Texts:
        """Its text, for translating. `interpret` puts messages in place of these plain strings."""
        bonus = self.five_of_a_kind_bonus
        return Texts(
            self.name,
            self.description,
            {box.id: BoxTexts(box.label, box.short, box.description) for box in self.categories},
            joker=self.joker.description if self.joker else "",
            bonus=bonus.description if bonus else "",
        )

    @cached_property
    def category_ids(self) -> tuple[str, ...]:
        return tuple(category.id for category in self.categories)

    @cached_property
    def digest(self) -> str | None:
        """The hash of the canonical rules, or None if the ruleset was built by hand."""
        return canonical.digest(self.rules) if self.rules else None

    def plays_like(self, other: "Ruleset") -> bool:
        """Say whether the two have equal rules, whatever their ids, names and labels."""
        return self is other or (self.digest is not None and self.digest == other.digest)

    def options(self, card: Card, hand: Hand, *, any_box: bool = False) -> list[Option]:
        """List each box that the hand may go in, in card order, with its points and bonuses.

        With `any_box`, list every open box, even those that the order or a forced joker rules out.
        """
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
            for box, points in self.placements(card.boxes, hand, any_box=any_box).items()
        ]

    def placements(
        self, filled: Collection[str], hand: Hand, *, any_box: bool = False
    ) -> dict[str, int]:
        """Map each box that the hand may go in to the points it would score, without bonuses."""
        points, ids = self._points(hand), self.next_boxes(filled, any_box=any_box)
        if not (self.joker and FIVE_OF_A_KIND in filled and is_five_of_a_kind(hand)):
            return {box: points[self._places[box]] for box in ids}
        is_joker = upper_box(hand[0]).id in filled
        boxes = [self.categories[self._places[box]] for box in ids]
        return {
            box.id: box.score_joker(hand) if is_joker else points[self._places[box.id]]
            for box in (boxes if any_box else self.joker.allowed(boxes, hand[0]))
        }

    def next_boxes(self, filled: Collection[str], *, any_box: bool = False) -> list[str]:
        """List the open boxes that the order allows next, or with `any_box` all the open ones."""
        ids = [box for box in self.category_ids if box not in filled]
        if any_box or self.order is Order.FREE:
            return ids
        return ids[:1] if self.order is Order.DOWN else ids[-1:]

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
            box.id: frozenset([*map(box.score, HANDS), *map(box.score_joker, jokers)])
            for box in self.categories
        }

    @cached_property
    def total_bound(self) -> int:
        """A number that no card's total exceeds."""
        boxes = sum(map(max, self.possible_points.values()))
        repeats = self.five_of_a_kind_bonus.points if self.five_of_a_kind_bonus else 0
        return boxes + max(self.upper_bonus_tiers.values(), default=0) + repeats * (self.rounds - 1)

    def _points(self, hand: Hand) -> tuple[int, ...]:
        """Return what the hand scores in each box. Each hand is scored once, on first use."""
        hand = tuple(sorted(hand))
        if (points := self._scored.get(hand)) is None:
            points = self._scored[hand] = tuple(box.score(hand) for box in self.categories)
        return points

    @cached_property
    def _places(self) -> dict[str, int]:
        return {box: place for place, box in enumerate(self.category_ids)}
