"""Compute the probability of each final total, if a card is played out for the best mean score."""

from collections.abc import Iterator, Sequence
from functools import reduce

import numpy as np
from msgspec import Struct

from games.engine.commands import Roll
from games.rules.card import Card
from games.rules.dice import ROLLS_PER_TURN, Hand
from games.rules.ruleset import Ruleset
from games.solver.arrays import Indexes, Values, tally
from games.solver.induction import in_batches
from games.solver.keeps import hand_number, kept_number
from games.solver.layout import CardStates, Layout
from games.solver.policy import Branches, Policy
from games.solver.rolls import loadings, throws
from games.solver.spreads import Spreads
from games.solver.table import Table

# A card with at most this many open boxes is followed through every branch, so its result is exact.
LAST_TURNS = 3
# With more open boxes, a branch less likely than this is estimated from `Spreads` instead.
LIKELY = 0.05
# Positions are played out in batches of this size, which limits the memory that a review takes.
_TOGETHER = 96


class Contender(Struct, frozen=True):
    """One player's card, and their dice if their turn has begun.

    `roll` is set when they have chosen what to keep and load, but the dice have not yet fallen.
    `rolls_left` is ignored without `dice`, since the whole turn is then still to come.
    """

    card: Card
    dice: Hand | None = None
    rolls_left: int = ROLLS_PER_TURN
    roll: Roll | None = None

    def rolls_left_in(self, ruleset: Ruleset) -> int:
        return self.rolls_left if self.dice else ruleset.rolls_per_turn


def in_last_turns(ruleset: Ruleset, card: Card) -> bool:
    """Say whether the card has so few open boxes that its totals can be computed exactly."""
    return ruleset.rounds - len(card.boxes) <= LAST_TURNS


def final_totals(
    table: Table, players: Sequence[Contender], spreads: Spreads | None = None
) -> Values:
    """Return the probability of each final total for each player: [player, total].

    `spreads` may be None if `in_last_turns` is true of every card.
    """
    return stacked(list(each_final_total(table, players, spreads)))


def each_final_total(
    table: Table, players: Sequence[Contender], spreads: Spreads | None = None
) -> Iterator[Values]:
    """Yield the rows of `final_totals`, which may differ in length, a batch at a time.

    A caller that keeps only a few of them needs little memory, however large the totals are.
    """
    if spreads is None and not all(in_last_turns(table.ruleset, each.card) for each in players):
        raise ValueError(f"A card with over {LAST_TURNS} open boxes needs the spreads.")
    for batch in in_batches(len(players), _TOGETHER):
        playing = [each for each in players[batch] if len(each.card.boxes) < table.ruleset.rounds]
        rows = iter(reduce(_added, _play_out(table, playing, spreads)) if playing else ())
        for each in players[batch]:
            is_full = len(each.card.boxes) == table.ruleset.rounds
            yield np.append(np.zeros(each.card.total), 1.0) if is_full else next(rows)


def stacked(rows: Sequence[Values]) -> Values:
    """Make one array of rows that differ in length, by padding them with zeros."""
    array = np.zeros((len(rows), max(map(len, rows))))
    for padded, row in zip(array, rows, strict=True):
        padded[: len(row)] = row
    return array


def merged(layout: Layout, standings: CardStates, *others: Indexes) -> tuple[Indexes, Indexes]:
    """Group the items that have the same card state and the same value in each of `others`.

    Return the index of the first item in each group, and the number of each item's group.
    """
    columns = [layout.places(standings), *others]
    keys = np.ravel_multi_index(columns, [column.max() + 1 for column in columns])
    _, firsts, groups = np.unique(keys, return_index=True, return_inverse=True)
    return firsts, groups


def _added(one: Values, other: Values) -> Values:
    """Add the narrower of two [player, total] arrays to the wider, in place, and return that."""
    narrow, wide = sorted((one, other), key=lambda odds: odds.shape[1])
    wide[:, : narrow.shape[1]] += narrow
    return wide


def _play_out(
    table: Table, players: Sequence[Contender], spreads: Spreads | None
) -> Iterator[Values]:
    """Follow the players' cards turn by turn. Yield [player, total] arrays to be summed."""
    layout = table.scoring.layout
    exact = np.array([in_last_turns(table.ruleset, each.card) for each in players])
    branches = turn_in_hand(table, players)
    while True:
        is_over = layout.open_boxes(branches.standings) == 0
        goes_on = ~is_over & (exact[branches.source] | (branches.odds >= LIKELY))
        over = branches.at(is_over)
        yield tally(over.source, over.points, over.odds, len(players))
        if spreads and (unlikely := ~(is_over | goes_on)).any():
            yield spreads.played_out(branches.at(unlikely), len(players))
        if not goes_on.any():
            return
        branches = _next_turn(table, branches.at(goes_on))


def turn_in_hand(table: Table, players: Sequence[Contender]) -> Branches:
    """Return the outcomes of each player's current or next turn. `points` is the card's total."""
    policy = Policy(table, table.scoring.layout.standings(each.card for each in players))
    hands = policy.first_hands()
    rolls_left = np.array([each.rolls_left_in(table.ruleset) for each in players])
    for n, player in enumerate(players):
        if roll := player.roll:
            loading = loadings(table.loaded_dice).index(roll.loaded_face)
            kept = kept_number(player.dice, roll.keep or ())
            hands[:, n] = throws(table.loaded_dice)[loading, kept]
        elif player.dice:
            hands[:, n] = np.arange(len(hands)) == hand_number(player.dice)
        rolls_left[n] -= bool(roll or not player.dice)
    turn = policy.play(hands, rolls_left)
    so_far = np.array([each.card.total for each in players])
    return turn._replace(points=turn.points + so_far[turn.source])


def _next_turn(table: Table, branches: Branches) -> Branches:
    """Extend each branch by one whole turn, after merging the branches that are identical."""
    layout = table.scoring.layout
    firsts, groups = merged(layout, branches.standings, branches.source, branches.points)
    odds = np.bincount(groups, branches.odds).astype(float, copy=False)
    branches = branches.at(firsts)._replace(odds=odds)

    firsts, groups = merged(layout, branches.standings)
    turn = Policy(table, branches.standings.at(firsts)).whole_turn()
    # Pair each branch with every outcome of the turn from its card state. In `turn`, the outcomes
    # of one card state are consecutive.
    counts = np.bincount(turn.source)
    before = np.arange(len(groups)).repeat(counts[groups])
    skips = counts.cumsum()[groups] - counts[groups].cumsum()
    after = turn.at(np.arange(len(before)) + skips[before])
    return Branches(
        branches.source[before],
        after.standings,
        branches.points[before] + after.points,
        branches.odds[before] * after.odds,
    )
