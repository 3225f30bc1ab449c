"""The figures that stats need from a set of cards, in a form that can be added and subtracted."""

from collections.abc import Iterable
from typing import Any, Self

import msgspec

from games.rules.dice import FACES


class Sums(msgspec.Struct, array_like=True, omit_defaults=True):
    """Figures for cards of one ruleset. They are stored as an array: new fields need a rebuild."""

    # Only a game's first card adds to these two, so that each game is counted once.
    finished: int = 0
    abandoned: int = 0
    resigned: int = 0
    upper_bonuses: int = 0
    five_of_a_kinds: int = 0
    five_of_a_kind_bonuses: int = 0
    totals: dict[int, int] = {}  # how many cards have each total
    # For each box, in card order: the cards that filled it, their points, and their zeros.
    filled: list[int] = []
    points: list[int] = []
    zeros: list[int] = []
    # For each face: the dice that were thrown and showed it, and those thrown with it loaded.
    shown: list[int] = msgspec.field(default_factory=lambda: [0] * len(FACES))
    loaded: list[int] = msgspec.field(default_factory=lambda: [0] * len(FACES))
    # The cards that a claim cut short. They add their dice, but no totals, bonuses or boxes.
    claimed: int = 0

    @property
    def scored(self) -> int:
        """Count the cards that are in the totals, bonuses and boxes: all but the claimed ones."""
        return sum(self.totals.values())

    @property
    def cards(self) -> int:
        return self.scored + self.claimed

    @property
    def total_points(self) -> int:
        return sum(total * cards for total, cards in self.totals.items())

    def __neg__(self) -> Self:
        """Return the sums that cancel these when they are added."""
        return type(self)(*map(_negated, msgspec.structs.astuple(self)))

    def encode(self) -> str:
        """Serialize the sums. Equal sums give equal text, however they were arrived at."""
        self.totals = {total: cards for total, cards in sorted(self.totals.items()) if cards}
        return msgspec.json.encode(self).decode()


_decoder = msgspec.json.Decoder(Sums)
_decoder_of_many = msgspec.json.Decoder(list[Sums])


def decode(text: str) -> Sums:
    return _decoder.decode(text) if text else Sums()


def add_up(texts: Iterable[str]) -> Sums:
    """Add encoded sums. This goes a field at a time, which is faster than a card at a time."""
    parts = _decoder_of_many.decode(f"[{','.join(filter(None, texts))}]")
    return Sums(*map(_added, zip(*map(msgspec.structs.astuple, parts), strict=True)))


def _added(figures: tuple[Any, ...]) -> Any:
    if isinstance(figures[0], dict):
        totals: dict[int, int] = {}
        for each in figures:
            for total, cards in each.items():
                totals[total] = totals.get(total, 0) + cards
        return {total: cards for total, cards in totals.items() if cards}
    if isinstance(figures[0], list):
        return list(map(sum, zip(*filter(None, figures), strict=True)))
    return sum(figures)


def _negated(figure: int | list[int] | dict[int, int]) -> Any:
    if isinstance(figure, dict):
        return {total: -cards for total, cards in figure.items()}
    return [-each for each in figure] if isinstance(figure, list) else -figure
