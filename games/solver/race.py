"""Extend the review of a game with several seats with each one's chance of winning."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.engine.commands import Roll
from games.engine.events import CategoryScored, DiceRolled, Event
from games.engine.evolve import frames
from games.engine.turns import current_turn
from games.rules.card import Card
from games.solver.chances import chances_from
from games.solver.review import DecisionReview, SeatReview, review
from games.solver.spreads import Spreads
from games.solver.table import Table
from games.solver.totals import Contender, each_final_total, stacked
from games.solver.winning import LateDecision, late_decisions

Chances = dict[int, list[float]]  # Maps an event's `seq` to each seat's chance.


def review_race(table: Table, events: Sequence[Event], spreads: Spreads | None) -> list[SeatReview]:
    """Review a game, adding the chances of winning and marking the moves that were best to win.

    If `spreads` is None, the `chances` of every decision and roll are left as None.
    """
    seats = review(table, events)
    if len(seats) == 1:
        return seats
    late = {each.seq: each for each in late_decisions(table, events)}
    decided, rolled = _chances(spreads, events, len(seats)) if spreads else ({}, {})
    return [
        replace(
            seat,
            decisions=[
                replace(_to_win(each, late.get(each.seq)), chances=decided.get(each.seq))
                for each in seat.decisions
            ],
            rolls=[replace(each, chances=rolled.get(each.seq)) for each in seat.rolls],
        )
        for seat in seats
    ]


def _to_win(decision: DecisionReview, late: LateDecision | None) -> DecisionReview:
    """Add the chances of a late decision's two moves, and whether it was the best to win."""
    if late is None:
        return decision
    move, best = late.with_chance(decision.move), late.with_chance(decision.best)
    return replace(decision, move=move, best=best, best_to_win=late.is_best_to_win())


def _chances(spreads: Spreads, events: Sequence[Event], seats: int) -> tuple[Chances, Chances]:
    """Return every seat's chance of winning after each decision, and after each roll.

    A seat that has resigned has a chance of 0.
    """
    decided: Chances = {}
    rolled: Chances = {}
    players = [Contender(Card())]
    moments = []
    for event, (_, game) in zip(events[1:], frames(events), strict=False):
        if not isinstance(fact := event.data, DiceRolled | CategoryScored):
            continue
        turn = current_turn(game)
        card = game.seat(turn.seat).card
        if isinstance(fact, DiceRolled):
            roll = Roll(fact.kept, fact.loaded_face)
            steps = [(rolled, Contender(card, fact.dice, turn.rolls_left - 1))]
            if turn.dice or game.loaded_dice:
                steps.insert(0, (decided, Contender(card, turn.dice, turn.rolls_left, roll)))
        else:
            steps = [(decided, Contender(card.fill(fact.option, fact.dice)))]
        for kind, player in steps:
            players.append(player)
            still_in = [seat.number for seat in game.seats if not seat.resigned]
            moments.append((kind, event.seq, turn.seat, still_in))

    totals = each_final_total(spreads.table, players, spreads)
    latest = dict.fromkeys(range(1, seats + 1), next(totals))  # Each starts with an empty card.
    for (kind, seq, mover, still_in), odds in zip(moments, totals, strict=True):
        latest[mover] = odds
        chances = chances_from(stacked([latest[seat] for seat in still_in]))
        found = dict(zip(still_in, chances, strict=True))
        kind[seq] = [found.get(seat, 0.0) for seat in latest]
    return decided, rolled
