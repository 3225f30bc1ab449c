"""Replay ratings from the scorecards, after a rated game has started or stopped counting.

A rating rests on the player's earlier games and on their opponents' ratings at the time. So the
change spreads: it reaches the game's own players first, and then anyone who meets a player whom it
has reached. Only the later games of those players are rated again.
"""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from games.models import Career, Scorecard
from games.projections.counting import boards, careers, ratings
from games.projections.counting.cards import Variant
from games.projections.ledger import Key, Ledger
from games.projections.statements import execute

STRIDE = 2000  # positions read at a time, which bounds the memory that a replay needs

_RATED = "rating IS NOT NULL AND ruleset = %s AND loaded_dice = %s"


class RatingReplay:
    """A replay of one variant's ratings, from the earliest of the changed cards on."""

    def __init__(self, ledger: Ledger, variant: Variant, changed: Sequence[Scorecard]) -> None:
        self._ledger, self._variant = ledger, variant
        rated = [card for card in changed if card.rating is not None]
        self._next_position = min((card.position for card in rated), default=0)
        # The players whom the change has reached, each with their rating so far.
        self._reached = {
            key: self._career_before(key, self._next_position) for key in map(careers.key_of, rated)
        }

    def catch_up(self) -> None:
        """Correct the ratings on the scorecards, up to the last game that has been counted."""
        [(last,)] = execute(f"SELECT max(position) FROM {self._ledger.table(Scorecard)}")
        while self._reached and self._next_position <= last:
            end = min(self._next_position + STRIDE - 1, last)
            cards = self._ledger.select(
                Scorecard,
                f"{_RATED} AND position BETWEEN %s AND %s ORDER BY position, seat",
                [*self._variant, self._next_position, end],
            )
            self._ledger.save(Scorecard, self._rate_again(cards))
            self._next_position = end + 1

    def save_players(self) -> None:
        """Copy the final ratings to the careers and the boards. Call `catch_up` first."""
        # A player who is left with no rated game sat in a changed one, and is recounted in full.
        rated = {key: career for key, career in self._reached.items() if career.mu is not None}
        stored = self._ledger.fetch(Career, rated)
        for key, career in stored.items():
            career.mu, career.sigma = rated[key].mu, rated[key].sigma
        self._ledger.save(Career, stored.values())
        boards.follow_ratings(self._ledger, stored.values())

    def _rate_again(self, cards: list[Scorecard]) -> list[Scorecard]:
        """Rate each game that has a player whom the change has reached, and return its cards."""
        rated_again = []
        for position, of_game in groupby(cards, attrgetter("position")):
            game = [(card, careers.key_of(card)) for card in of_game]
            if any(key in self._reached for _, key in game):
                for _, key in game:
                    if key not in self._reached:
                        self._reached[key] = self._career_before(key, position)
                ratings.move([(card, self._reached[key]) for card, key in game])
                rated_again += [card for card, _ in game]
        return rated_again

    def _career_before(self, key: Key, position: int) -> Career:
        """Return a career that holds only the player's rating just before this position."""
        earlier = self._ledger.select(
            Scorecard,
            f"account_id = %s AND {_RATED} AND position < %s ORDER BY position DESC LIMIT 1",
            [*key, position],
        )
        return Career(mu=earlier[0].mu, sigma=earlier[0].sigma) if earlier else Career()
