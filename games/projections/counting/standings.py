"""The leaderboards: each player's standing in each period, and the bands that rank them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from games.models import Band, Scorecard, Standing
from games.models.aggregates import METRICS
from games.projections.ledger import Key, Ledger
from games.projections.periods import Period, day_of

GAMES_FOR_AVERAGE = 5


def advance(ledger: Ledger, cards: Sequence[Scorecard]) -> None:
    keys = [_keys(card) for card in cards]
    standings = ledger.fetch(Standing, (key for each in keys for key in each))
    bands_before = _bands(standings.values())
    for card, each in zip(cards, keys, strict=True):
        for key in each:
            _record(standings[key], card)
    ledger.save(Standing, standings.values())
    moves = _bands(standings.values())
    moves.subtract(bands_before)
    _move(ledger, {key: players for key, players in moves.items() if players})


def _keys(card: Scorecard) -> list[Key]:
    day = day_of(card.ended_at)
    return [
        (card.ruleset, card.loaded_dice, period, period.start(day), card.account_id)
        for period in Period
    ]


def _record(standing: Standing, card: Scorecard) -> None:
    standing.games += 1
    standing.points += card.total
    if standing.games >= GAMES_FOR_AVERAGE:
        standing.average = round(standing.points / standing.games, 2)
    if card.complete and (standing.best is None or card.total > standing.best):
        standing.best = card.total
        standing.best_game_id = card.game_id if card.public else None
    if card.rating is not None:
        standing.rated_games += 1
        if card.won:
            standing.wins = (standing.wins or 0) + 1
        if standing.period == Period.ALL:
            standing.rating = card.rating


def _bands(standings: Iterable[Standing]) -> Counter[Key]:
    return Counter(
        (each.ruleset, each.loaded_dice, each.period, each.start, metric, Band.low_for(value))
        for each in standings
        for metric in METRICS
        if (value := getattr(each, metric)) is not None
    )


def _move(ledger: Ledger, moves: dict[Key, int]) -> None:
    bands = ledger.fetch(Band, moves)
    for key, band in bands.items():
        band.players += moves[key]
    ledger.save(Band, [band for band in bands.values() if band.players])
    ledger.delete(Band, [band for band in bands.values() if not band.players])
