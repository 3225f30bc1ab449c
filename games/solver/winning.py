"""Playing to win in the last turns, against opponents who play for points.

It is the induction that fills a table, with the total so far beside each standing, and a share of
the win in place of points at the end.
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
from games.rules.dice import ROLLS_PER_TURN, Hand
from games.solver.advice import Advice, advise
from games.solver.arrays import Indexes, Values
from games.solver.chances import shares
from games.solver.entries import entries_for
from games.solver.induction import in_batches
from games.solver.keeps import kept_number
from games.solver.layout import CardStates
from games.solver.moves import DECIMALS, Move, ScoreMove
from games.solver.rolls import keep_values, loadings
from games.solver.spreads import Spreads
from games.solver.table import Table
from games.solver.totals import Contender, final_totals, in_last_turns, merged
from games.solver.turns import SolvedTurn, solve_turns


@dataclass
class TurnToWin:
    """One of a card's last turns. It is solved when a chance is first asked for."""

    table: Table
    card: Card
    opponents: Sequence[Contender]
    spreads: Spreads | None = None

    def with_chance(self, move: Move, dice: Hand | None, rolls_left: int) -> Move:
        boxes, rolls = self._solved
        if isinstance(move, ScoreMove):
            chance = boxes[entries_for(self.table.ruleset).number(move.category, dice or ())]
        else:
            loading = loadings(self.table.loaded_dice).index(move.loaded_face)
            chance = rolls[rolls_left - 1][loading, kept_number(dice, move.keep)]
        return replace(move, chance=round(float(chance), DECIMALS))

    @cached_property
    def _solved(self) -> tuple[Values, list[Values]]:
        """The chance after each entry, and after each roll: [rolls left - 1][loading, keep]."""
        payoff = shares(final_totals(self.table, self.opponents, self.spreads))
        standings = self.table.scoring.layout.standings([self.card])
        boxes = _after_entries(self.table, standings, np.array([self.card.total]), payoff)
        return boxes[:, 0], [roll[..., 0] for roll in _after_rolls(self.table, boxes)]


def advise_to_win(
    table: Table, player: Contender, opponents: Sequence[Contender], spreads: Spreads | None = None
) -> Advice:
    """The advice, which in the last turns has each move's chance, and the best chance first.

    Moves of equal chance keep their order. `spreads` are needed only for an opponent who is not
    yet `in_last_turns`, as the player is.
    """
    advice = advise(table, player.card, player.dice, player.rolls_left)
    if not (opponents and in_last_turns(table.ruleset, player.card)):
        return advice
    turn = TurnToWin(table, player.card, opponents, spreads)
    moves = [turn.with_chance(move, player.dice, player.rolls_left) for move in advice.moves]
    return replace(advice, moves=sorted(moves, key=_chance, reverse=True))


@dataclass(frozen=True)
class LateDecision:
    """A decision in a seat's last turns, while it had an opponent."""

    seq: int
    dice: Hand | None
    rolls_left: int
    move: Move
    for_points: SolvedTurn
    to_win: TurnToWin

    def with_chance(self, move: Move) -> Move:
        return self.to_win.with_chance(move, self.dice, self.rolls_left)

    def is_best_to_win(self) -> bool:
        """Where a move with the most points has as good a chance, nothing was gained."""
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
    """The `seq` of each of a game's decisions that gave up points for the best chance to win."""
    return {each.seq for each in late_decisions(table, events) if each.is_best_to_win()}


def late_decisions(table: Table, events: Sequence[Event]) -> Iterator[LateDecision]:
    """Seats play in order, so the opponents are in their last turns too, and need no spreads."""
    to_win = None
    for event, (_, game) in zip(events[1:], frames(events), strict=False):
        if (game.ruleset, game.loaded_dice) != (table.ruleset, table.loaded_dice):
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
            [for_points] = solve_turns(table, [own.card], ROLLS_PER_TURN)
        move: Move
        if isinstance(fact, DiceRolled):
            move = for_points.roll(turn.dice, turn.rolls_left, fact.kept, fact.loaded_face)
        else:
            move = for_points.score(fact.dice, fact.category)
        yield LateDecision(event.seq, turn.dice, turn.rolls_left, move, for_points, to_win)


def _chance(move: Move) -> float:
    return move.chance or 0.0


def _after_entries(table: Table, standings: CardStates, totals: Indexes, payoff: Values) -> Values:
    """[entry, card]: the chance once it is made. The cards have equally many boxes open."""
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
    return keep_values(entries_for(table.ruleset).best(boxes), table.loaded_dice)
