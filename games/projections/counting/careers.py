"""Count each player's career in a variant: their sums, streaks and rating."""

from collections import defaultdict
from collections.abc import Sequence

from games.models import Career, Scorecard
from games.projections import sums
from games.projections.counting import ratings
from games.projections.counting.cards import Result
from games.projections.ledger import Key, Ledger

History = tuple[Career, list[Scorecard]]  # a career, and all the cards that count in it, in order


def advance(ledger: Ledger, results: Sequence[Result]) -> list[tuple[Scorecard, Career]]:
    """Add new games to their players' careers, which the caller must save.

    Return each card that counts, together with its career.
    """
    careers = ledger.fetch(Career, (key_of(card) for result in results for card in result.counted))
    for result in results:
        for card in result.counted:
            _record(careers[key_of(card)], card)
        ratings.rate([(card, careers[key_of(card)]) for card in result.rated])
    return [(card, careers[key_of(card)]) for result in results for card in result.counted]


def recount(ledger: Ledger, key: Key) -> History:
    """Rebuild one career from the stored scorecards, whose ratings must be right already.

    The career keeps its old `bit`, which is for `tallies.recount` to correct.
    """
    own = "counted AND account_id = %s AND ruleset = %s AND loaded_dice = %s ORDER BY position"
    cards = ledger.select(Scorecard, own, key)
    rated = [card for card in cards if card.rating is not None]
    was_established = {card.pk for card in rated if card.established}
    games = _rated_cards_by_game(ledger, [card.position for card in rated])

    career = Career(pk=key, bit=ledger.fetch(Career, [key])[key].bit)
    for card in cards:
        _record(career, card)
    for card in rated:
        ratings.record(career, card, games[card.position])

    ledger.save(Scorecard, [c for c in rated if c.established != (c.pk in was_established)])
    if cards:
        ledger.save(Career, [career])
    else:
        ledger.delete(Career, [career])
    return career, cards


def key_of(card: Scorecard) -> Key:
    """Return the primary key of the career that this card belongs to."""
    return card.account_id, card.ruleset, card.loaded_dice


def _rated_cards_by_game(ledger: Ledger, positions: list[int]) -> dict[int, list[Scorecard]]:
    games = defaultdict(list)
    rated = "rating IS NOT NULL AND position = ANY(%s::bigint[]) ORDER BY seat"
    for card in ledger.select(Scorecard, rated, [positions]):
        games[card.position].append(card)
    return games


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
