"""Review a game: split each seat's score into luck and the points that its decisions lost."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from games.engine.events import CategoryScored, DiceRolled, Event
from games.engine.evolve import fold
from games.engine.terms import By
from games.rules.card import Card
from games.rules.dice import Hand
from games.solver.grades import Grade, grade
from games.solver.moves import DECIMALS, Move
from games.solver.table import Table
from games.solver.turns import SolvedTurn, solve_turns


class DecisionReview(Struct, frozen=True, kw_only=True):
    """One decision, compared with the best move for points.

    `dice` and `rolls_left` are what the player faced. `expected_total` is the expected final score
    after the move, and `chances` are each seat's chance of winning then. Both are from before any
    new dice fell.

    `best_to_win` is true if the move gave up points for the best chance of winning. Such a move is
    not a mistake.
    """

    seq: int
    round: int
    dice: Hand | None
    rolls_left: int
    move: Move
    best: Move
    points_lost: float
    grade: Grade
    by_clock: bool
    expected_total: float
    chances: list[float] | None = None
    best_to_win: bool = False


class RollReview(Struct, frozen=True, kw_only=True):
    """One roll of the dice, and how lucky it was.

    `luck` is how much the roll changed the expected final score, and `expected_total` is the new
    value. `chances` are each seat's chance of winning with these dice on the table.
    """

    seq: int
    round: int
    roll: int
    dice: Hand
    luck: float
    expected_total: float
    chances: list[float] | None = None


class SeatReview(Struct, frozen=True, kw_only=True):
    """One seat's decisions and rolls, and their sums.

    `expected_start + luck - points_lost - points_lost_to_clock` equals `expected_total`. On a
    complete card that is the same as `total`. On an unfinished card it also includes the points
    that perfect play would have added.
    """

    seat: int
    complete: bool
    total: int
    expected_start: float
    luck: float
    points_lost: float
    points_lost_to_clock: float
    expected_total: float
    decisions: list[DecisionReview]
    rolls: list[RollReview]


def review(table: Table, events: Sequence[Event]) -> list[SeatReview]:
    """Review every seat, in seat order. `events` must be all of the game's events."""
    game = fold(events)
    if not table.suits(game.ruleset, game.loaded_dice):
        raise ValueError("This table is for another ruleset or other dice than the game's.")
    return [
        _review_seat(table, seat.number, [event for event in events if event.seat == seat.number])
        for seat in game.seats
    ]


def _review_seat(table: Table, seat: int, events: Sequence[Event]) -> SeatReview:
    cards = [Card()]
    for event in events:
        if isinstance(event.data, CategoryScored):
            cards.append(cards[-1].fill(event.data.option, event.data.dice))
    turns = solve_turns(table, cards[: table.ruleset.rounds], table.ruleset.rolls_per_turn)
    ledger = _Ledger(turns[0])
    start = ledger.expected_total
    for event in events:
        match event.data:
            case DiceRolled() as rolled:
                ledger.roll(event, rolled, turns[rolled.round - 1])
            case CategoryScored() as scored:
                ledger.score(event, scored, turns[scored.round - 1])
    return SeatReview(
        seat=seat,
        complete=len(cards) > table.ruleset.rounds,
        total=cards[-1].total,
        expected_start=start,
        luck=_sum(roll.luck for roll in ledger.rolls),
        points_lost=_sum(each.points_lost for each in ledger.decisions if not each.by_clock),
        points_lost_to_clock=_sum(each.points_lost for each in ledger.decisions if each.by_clock),
        expected_total=ledger.expected_total,
        decisions=ledger.decisions,
        rolls=ledger.rolls,
    )


class _Ledger:
    """Track one seat's expected final score, recording each decision and roll that changes it."""

    def __init__(self, first: SolvedTurn) -> None:
        self.decisions: list[DecisionReview] = []
        self.rolls: list[RollReview] = []
        self._rolls_per_turn = first.forecast.ruleset.rolls_per_turn
        self._face(first, None, self._rolls_per_turn)

    def roll(self, event: Event, rolled: DiceRolled, turn: SolvedTurn) -> None:
        if rolled.roll == 1:
            self._face(turn, None, self._rolls_per_turn)
        # A turn's first roll involves no choice, unless there is a face to load.
        if self._dice or turn.forecast.loaded_dice:
            move = turn.roll(self._dice, self._rolls_left, rolled.kept, rolled.loaded_face)
            self._judge(event, turn, move)
        before = self.expected_total
        self._face(turn, rolled.dice, self._rolls_per_turn - rolled.roll)
        self.rolls.append(
            RollReview(
                seq=event.seq,
                round=rolled.round,
                roll=rolled.roll,
                dice=rolled.dice,
                luck=_sum([self.expected_total, -before]),
                expected_total=self.expected_total,
            )
        )

    def score(self, event: Event, scored: CategoryScored, turn: SolvedTurn) -> None:
        self._judge(event, turn, turn.score(scored.dice, scored.category))

    def _face(self, turn: SolvedTurn, dice: Hand | None, rolls_left: int) -> None:
        """Move on to a new position, and work out its best move and expected final score."""
        self._dice, self._rolls_left = dice, rolls_left
        self._best = turn.best(dice, rolls_left)
        self.expected_total = _sum([turn.card.total, self._best.expected_remaining])

    def _judge(self, event: Event, turn: SolvedTurn, move: Move) -> None:
        """Record a move made in the current position, and what it lost against the best move."""
        lost = _sum([self._best.expected_remaining, -move.expected_remaining])
        self.expected_total = _sum([turn.card.total, move.expected_remaining])
        self.decisions.append(
            DecisionReview(
                seq=event.seq,
                round=len(turn.card.boxes) + 1,
                dice=self._dice,
                rolls_left=self._rolls_left,
                move=move,
                best=self._best if lost else move,
                points_lost=lost,
                grade=grade(lost),
                by_clock=event.by is By.SYSTEM,
                expected_total=self.expected_total,
            )
        )


def _sum(points: Iterable[float]) -> float:
    return round(sum(points, 0.0), DECIMALS)
