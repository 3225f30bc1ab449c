"""Define a sheet's state, and derive its cards and ranks."""

from enum import StrEnum
from functools import cached_property

from msgspec import Struct

from games.rules import ruleset_for
from games.rules.card import Card
from games.rules.document import Rules
from games.rules.ruleset import Ruleset
from games.sheets.engine.entries import Entry, ImportedCard, score

MAX_PLAYERS = 12


class SheetStatus(StrEnum):
    OPEN = "open"
    FINISHED = "finished"


class Change(Struct, frozen=True, array_like=True):
    """An entry, a correction or a clearing that has not been undone."""

    seq: int
    player: int
    category: str
    entry: Entry | None


class Sheet(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    """A sheet's state. Its lists have one item for each player, and players count from 1.

    The cards are computed from what the sheet started with and the changes that stand, so an undo
    only has to drop the last change.
    """

    ruleset_id: str
    rules: Rules | None = None
    version: int
    start: tuple[ImportedCard, ...]  # These are empty unless the sheet was imported.
    changes: tuple[Change, ...] = ()
    ended_early: bool = False
    reopened: bool = False  # This keeps a full sheet open until its next change.

    @property
    def ruleset(self) -> Ruleset:
        return ruleset_for(self.ruleset_id, self.rules)

    @cached_property
    def entries(self) -> list[dict[str, Entry]]:
        """Each player's entries, in the order in which their boxes were filled.

        A correction keeps its box's place in that order. A box that is cleared loses it.
        """
        columns = [card.entries for card in self.start]
        for change in self.changes:
            if change.entry is None:
                del columns[change.player - 1][change.category]
            else:
                columns[change.player - 1][change.category] = change.entry
        return columns

    @cached_property
    def cards(self) -> list[Card]:
        ruleset = self.ruleset
        return [
            score(ruleset, entries, start.five_of_a_kind_bonus)
            for entries, start in zip(self.entries, self.start, strict=True)
        ]

    @cached_property
    def totals(self) -> list[int]:
        return [
            card.total if start.total is None else start.total
            for card, start in zip(self.cards, self.start, strict=True)
        ]

    @cached_property
    def open_boxes(self) -> list[int]:
        """How many boxes each player has yet to fill."""
        rounds = self.ruleset.rounds
        return [
            rounds - len(entries) if start.total is None else 0
            for entries, start in zip(self.entries, self.start, strict=True)
        ]

    @property
    def status(self) -> SheetStatus:
        is_over = self.ended_early or not (self.reopened or any(self.open_boxes))
        return SheetStatus.FINISHED if is_over else SheetStatus.OPEN

    @property
    def next_player(self) -> int | None:
        """The first of the players who have the most boxes to fill."""
        most = max(self.open_boxes)
        return self.open_boxes.index(most) + 1 if most and not self.ended_early else None

    @property
    def ranks(self) -> list[int | None]:
        """Each player's rank, once the sheet is finished. Equal totals share one."""
        if self.status is SheetStatus.OPEN:
            return [None] * len(self.start)
        return [1 + sum(other > total for other in self.totals) for total in self.totals]

    def has_card(self, player: int) -> bool:
        """Say whether the player has boxes, and was not imported with a total alone."""
        return self.start[player - 1].total is None

    def points_in(self, player: int, category: str) -> int | None:
        return self.cards[player - 1].boxes.get(category)
