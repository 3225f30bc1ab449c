"""Each player's sums, streaks and rating."""

from collections.abc import Sequence

from games.models import Career, Scorecard
from games.projections import sums
from games.projections.counting import ratings
from games.projections.counting.cards import Result
from games.projections.ledger import Key, Ledger


def advance(ledger: Ledger, results: Sequence[Result]) -> list[tuple[Scorecard, Career]]:
    """Each card that counts, with its career, which is left for the caller to save."""
    careers = ledger.fetch(Career, (_key(card) for result in results for card in result.counted))
    for result in results:
        played = [(card, careers[_key(card)]) for card in result.counted]
        for card, career in played:
            _record(career, card)
        ratings.rate([pair for pair in played if result.game.seat(pair[0].seat).rated])
    return [(card, careers[_key(card)]) for result in results for card in result.counted]


def _key(card: Scorecard) -> Key:
    return card.account_id, card.ruleset, card.loaded_dice


def _record(career: Career, card: Scorecard) -> None:
    career.sums = sums.add_up([career.sums, card.sums]).encode()
    career.last_played_at = max(career.last_played_at or card.ended_at, card.ended_at)
    if card.won:
        career.wins += 1
        career.current_win_streak += 1
        career.longest_win_streak = max(career.longest_win_streak, career.current_win_streak)
    elif card.won is not None:
        career.losses += 1
        career.current_win_streak = 0
