"""Whole distributions, with nothing left out: what the spreads are measured against.

It takes seconds for a card with eight open boxes, and minutes for an empty one.
"""

import numpy as np

from games.solver.chances import chances_from, shares
from games.solver.induction import in_batches
from games.solver.layout import CardStates
from games.solver.policy import Policy
from games.solver.totals import Contender, final_totals, merged, turn_in_hand
from tests.solver.play import random_card, random_hand


def layers_after(table, standings):
    """The standings that play can reach from these, round by round, each with its branches."""
    layout, layers = table.scoring.layout, []
    while True:
        standings = standings.at(merged(layout, standings)[0])
        if layout.open_boxes(standings)[0] == 0:
            return [*layers, (standings, [])]
        batches = in_batches(len(standings.lower))
        turns = [Policy(table, standings.at(batch)).whole_turn() for batch in batches]
        layers.append((standings, turns))
        standings = CardStates(*np.concatenate([turn.standings for turn in turns], axis=1))


def worked_back(table, standings, at_the_end, before):
    """The places of these standings, in order, and their values, found from the last round back."""
    layout = table.scoring.layout
    *layers, (full, _) = layers_after(table, standings)
    places, values = layout.places(full), np.tile(at_the_end, (len(full.lower), 1))
    for standings, turns in reversed(layers):
        rows = [(turn, places.searchsorted(layout.places(turn.standings))) for turn in turns]
        values = np.concatenate([before(turn, values, row) for turn, row in rows])
        places = layout.places(standings)
    return places, values


def shifted(turn, odds, rows):
    """[source, points], from the `odds` of the points that follow each branch."""
    width = odds.shape[1]
    result = np.zeros((turn.source[-1] + 1, width), odds.dtype)
    for points in np.unique(turn.points[turn.points < width]):
        some = np.flatnonzero(turn.points == points)
        weights = np.zeros((len(result), len(some)), odds.dtype)
        weights[turn.source[some], np.arange(len(some))] = turn.odds[some]
        result[:, points:] += weights @ odds[rows[some], : width - points]
    return result


def exact_totals(table, players, width=1500):
    """[player, total], for players with equally many open boxes: two or more."""
    turn, nothing = turn_in_hand(table, players), np.eye(1, width, dtype=np.float32)
    places, odds = worked_back(table, turn.standings, nothing, shifted)
    return shifted(turn, odds, places.searchsorted(table.scoring.layout.places(turn.standings)))


def random_player(ruleset, open_boxes, random):
    card = random_card(ruleset, open_boxes, random)
    with_dice = Contender(card, random_hand(random), random.randrange(ruleset.rolls_per_turn))
    return random.choice([Contender(card), with_dice])


def errors(spreads, open_boxes, count, random, width=1500):
    """The worst error in a chance among random players: at the worst, and in random games.

    The worst opponent is one who has finished, on the total at which the error is greatest. In the
    games, of two to six, the players' totals are made close, as that is when errors matter.
    """
    table = spreads.table
    players = [random_player(table.ruleset, open_boxes, random) for _ in range(count)]
    exact, ours = exact_totals(table, players, width), final_totals(table, players, spreads)
    ours = np.pad(ours, [(0, 0), (0, exact.shape[1])])[:, : exact.shape[1]]
    finished = max(
        np.abs(shares(a[None]) - shares(b[None])).max() for a, b in zip(exact, ours, strict=True)
    )

    medians, in_games = (exact.cumsum(axis=1) < 0.5).sum(axis=1), 0
    for _ in range(count * 2):
        seats = random.choices(range(count), k=random.randint(2, 6))
        leads = [medians[seats].max() - medians[n] + random.randrange(15) for n in seats]
        both = [
            chances_from(
                np.array([np.roll(odds[n], lead) for n, lead in zip(seats, leads, strict=True)])
            )
            for odds in (exact, ours)
        ]
        in_games = max(in_games, np.abs(np.subtract(*both)).max())
    return finished, in_games
