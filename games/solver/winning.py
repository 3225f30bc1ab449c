"""Find the moves with the best chance of winning, in a card's last turns.

Opponents are assumed to play for points. The method is the backward induction that builds a table,
with two changes: a state also includes the card's total so far, and a finished card is worth its
chance of winning instead of its points.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from msgspec.structs import replace

from games.engine.events import CategoryScored, DiceRolled, Event
from games.engine.evolve import frames
from games.engine.turns import current_turn
from games.rules.card import Card
from games.rules.dice import Hand
from games.solver.advice import Advice, advise
from games.solver.arrays import Indexes, Values
from games.solver.chances import shares
from games.solver.entries import entries_for
from games.solver.induction import in_batches
from games.solver.keeps import kept_number
from games.solver.layout import CardStates
from games.solver.moves import DECIMALS, Move, ScoreMove
from games.solver.rolls import loadings
from games.solver.spreads import Spreads
from games.solver.table import Table
from games.solver.totals import Contender, final_totals, in_last_turns, merged
from games.solver.turns import SolvedTurn, solve_turns


@dataclass
class TurnToWin:
    """One of a card's last turns, played to win. It is solved lazily, on first use."""

    table: Table
    card: Card
    opponents: Sequence[Contender]
    spreads: Spreads | None = None

    def with_chance(self, move: Move, dice: Hand | None, rolls_left: int) -> Move:
        """Return a copy of the move with its `chance` of winning filled in."""
        boxes, rolls = self._solved
        if isinstance(move, ScoreMove):
            chance = boxes[entries_for(self.table.ruleset).number(move.category, dice or ())]
        else:
            loading = loadings(self.table.loaded_dice).index(move.loaded_face)
            chance = rolls[rolls_left - 1][loading, kept_number(dice, move.keep)]
        return replace(move, chance=round(float(chance), DECIMALS))

    @cached_property
    def _solved(self) -> tuple[Values, list[Values]]:
        """Compute the chance of winning after each way to fill a box, and after each roll.

        The first result is indexed [entry], and the second [rolls left - 1][loading, keep].
        """
        payoff = shares(final_totals(self.table, self.opponents, self.spreads))
        standings = self.table.scoring.layout.standings([self.card])
        boxes = _after_entries(self.table, standings, np.array([self.card.total]), payoff)
        return boxes[:, 0], [roll[..., 0] for roll in _after_rolls(self.table, boxes)]


def advise_to_win(
    table: Table, player: Contender, opponents: Sequence[Contender], spreads: Spreads | None = None
) -> Advice:
    """Give the usual advice, but in the last turns add each move's chance and sort by it.

    Moves of equal chance stay in order of points. `spreads` is needed only if the player is
    `in_last_turns` and some opponent is not.
    """
    rolls_left = player.rolls_left_in(table.ruleset)
    advice = advise(table, player.card, player.dice, rolls_left)
    if not (opponents and in_last_turns(table.ruleset, player.card)):
        return advice
    turn = TurnToWin(table, player.card, opponents, spreads)
    moves = [turn.with_chance(move, player.dice, rolls_left) for move in advice.moves]
    return replace(advice, moves=sorted(moves, key=_chance, reverse=True))


@dataclass(frozen=True)
class LateDecision:
    """A decision made in a seat's last turns, while an opponent was still in the game."""

    seq: int
    dice: Hand | None
    rolls_left: int
    move: Move
    for_points: SolvedTurn
    to_win: TurnToWin

    def with_chance(self, move: Move) -> Move:
        return self.to_win.with_chance(move, self.dice, self.rolls_left)

    def is_best_to_win(self) -> bool:
        """Say whether the move gave up points to get the best chance of winning.

        It did not if one of the best moves for points had an equally good chance.
        """
        moves = self.for_points.moves(self.dice, self.rolls_left)
        most = moves[0].expected_remaining
        if self.move.expected_remaining == most:
            return False
        chance = _chance(self.with_chance(self.move))
        return all(
            _chance(move) < chance if move.expected_remaining == most else _chance(move) <= chance
            for move in map(self.with_chance, moves)
        )


def best_to_win(table: Table, events: Sequence[Event]) -> set[int]:
    """Return the `seq` of each decision that gave up points for the best chance of winning."""
    return {each.seq for each in late_decisions(table, events) if each.is_best_to_win()}


def late_decisions(table: Table, events: Sequence[Event]) -> Iterator[LateDecision]:
    """Yield each decision made in a seat's last turns against at least one opponent.

    No spreads are needed: seats play in order, so the opponents are in their last turns too.
    """
    to_win = None
    for event, (_, game) in zip(events[1:], frames(events), strict=False):
        if not table.suits(game.ruleset, game.loaded_dice):
            raise ValueError("This table is for another ruleset or other dice than the game's.")
        if not isinstance(fact := event.data, DiceRolled | CategoryScored):
            continue
        turn = current_turn(game)
        own = game.seat(turn.seat)
        others = [Contender(seat.card) for seat in game.seats if not (seat is own or seat.resigned)]
        is_decision = turn.dice or game.loaded_dice
        if not (is_decision and others and in_last_turns(game.ruleset, own.card)):
            continue
        if to_win is None or (to_win.card, to_win.opponents) != (own.card, others):
            to_win = TurnToWin(table, own.card, others)
            [for_points] = solve_turns(table, [own.card], turn.rolls_per_turn)
        move: Move
        if isinstance(fact, DiceRolled):
            move = for_points.roll(turn.dice, turn.rolls_left, fact.kept, fact.loaded_face)
        else:
            move = for_points.score(fact.dice, fact.category)
        yield LateDecision(event.seq, turn.dice, turn.rolls_left, move, for_points, to_win)


def _chance(move: Move) -> float:
    return move.chance or 0.0


def _after_entries(table: Table, standings: CardStates, totals: Indexes, payoff: Values) -> Values:
    """Return the chance of winning after each entry is written on each card: [entry, card].

    `totals` is each card's total so far, and `payoff` the chance of winning with each final total.
    All the cards must have the same number of open boxes.
    """
    layout, entries = table.scoring.layout, entries_for(table.ruleset)
    chances = entries.gains(standings)
    entry, card = np.nonzero(np.isfinite(chances))
    totals = np.minimum(totals[card] + chances[entry, card].astype(np.intp), len(payoff) - 1)
    if layout.open_boxes(standings)[0] == 1:
        chances[entry, card] = payoff[totals]
        return chances
    following = table.scoring.successors(standings).at(entries.steps[entry], card)
    firsts, groups = merged(layout, following, totals)
    before_turn = []
    for batch in in_batches(len(firsts)):
        some = firsts[batch]
        boxes = _after_entries(table, following.at(some), totals[some], payoff)
        *_, first_roll = _after_rolls(table, boxes)
        before_turn.append(first_roll.max(axis=(0, 1)))
    chances[entry, card] = np.concatenate(before_turn)[groups]
    return chances


def _after_rolls(table: Table, boxes: Values) -> Iterator[Values]:
    """Yield the chance of winning after each roll, as `keep_values` does for points."""
    return table.keep_values(entries_for(table.ruleset).best(boxes))
