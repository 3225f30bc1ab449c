"""Count some games again, after a change such as a void, and leave the rest alone.

The games' stored scorecards are compared with the ones that counting them would give now, so
correcting a game twice does no harm. The rows of their players are then rebuilt from scorecards.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from games.models import Career, Scorecard
from games.projections.counting import boards, cards, careers, ratings, tallies
from games.projections.counting.batches import NumberedGame, plan_afresh
from games.projections.counting.replay import RatingReplay
from games.projections.ledger import Ledger, columns

_RATING_COLUMNS = {"mu", "sigma", "rating", "rating_change", "established"}


@dataclass
class _Change:
    """The cards of one variant that have stopped counting, and those that count in their place."""

    removed: list[Scorecard] = field(default_factory=list)
    added: list[Scorecard] = field(default_factory=list)

    @property
    def cards(self) -> list[Scorecard]:
        return self.removed + self.added


def correct(
    ledger: Ledger, games: Sequence[NumberedGame], stop_counting: Callable[[], None] = lambda: None
) -> bool:
    """Recount games that the ledger already holds, and return whether anything changed.

    Call this in a transaction. Replaying ratings can be slow, so new games may be counted
    meanwhile. `stop_counting` is called after the replay, and must then lock them out.
    """
    plan_afresh()
    changes = _replace_cards(ledger, games)
    if not changes:
        return False
    replays = {
        variant: RatingReplay(ledger, variant, changes[variant].cards) for variant in changes
    }
    for replay in replays.values():
        replay.catch_up()
    stop_counting()
    for variant, change in changes.items():
        replays[variant].catch_up()
        replays[variant].save_players()
        _recount_players(ledger, variant, change)
    return True


def _replace_cards(ledger: Ledger, games: Sequence[NumberedGame]) -> dict[cards.Variant, _Change]:
    """Store new scorecards for the games whose stored ones are out of date."""
    changes: defaultdict[cards.Variant, _Change] = defaultdict(_Change)
    for result in cards.results_of(games):
        stored = ledger.select(Scorecard, "position = %s ORDER BY seat", [result.position])
        kept = _without_ratings(stored)
        seats = {card.seat for card in result.cards if _without_ratings([card])[0] not in kept}
        rated = [*result.rated, *(card for card in stored if card.rating is not None)]
        if any(card.seat in seats for card in rated):  # Ratings rest on all the game's cards.
            seats = {card.seat for card in result.cards}
            # The replay recognises a rated card by its rating, and will replace this placeholder.
            ratings.move([(card, Career()) for card in result.rated])
        ledger.save(Scorecard, [card for card in result.cards if card.seat in seats])
        change = changes[result.game.ruleset_id, result.game.loaded_dice]
        change.removed += [card for card in stored if card.counted and card.seat in seats]
        change.added += [card for card in result.counted if card.seat in seats]
    return {variant: change for variant, change in changes.items() if change.cards}


def _without_ratings(game: list[Scorecard]) -> list[list[object]]:
    names = [name for name in columns(Scorecard) if name not in _RATING_COLUMNS]
    return [[getattr(card, name) for name in names] for card in game]


def _recount_players(ledger: Ledger, variant: cards.Variant, change: _Change) -> None:
    histories = [careers.recount(ledger, key) for key in set(map(careers.key_of, change.cards))]
    boards.recount(ledger, change.cards, [card for _, own in histories for card in own])
    tallies.recount(ledger, variant, change.removed, change.added, histories)
