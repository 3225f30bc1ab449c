"""Review ended games in the background, once they have been counted for the leaderboards.

Reviews have their own queue, so that the leaderboards never wait for the solver.
"""

import time
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from uuid import UUID

from django.db.models import Q, QuerySet

from config.queues.transactional import TransactionalQueue
from games.engine.evolve import fold
from games.models import CardDecisions, CardReview, DueReview, Scorecard
from games.projections import decisions, insights, rulesets
from games.projections.counting.cards import Variant
from games.projections.ledger import LIVE
from games.projections.statements import execute
from games.projections.tables import solved_house_rules, table_for, tables
from games.rules import RULESETS
from games.solver.grades import Grade
from games.solver.review import SeatReview, review
from games.solver.tables import VARIANTS
from games.solver.winning import best_to_win
from games.store import history

BATCH = 4  # The number of games reviewed in one transaction.
# A sweep is kept short because the solver holds the GIL, which the worker also needs for turn
# clocks, bots and counting games.
SECONDS_A_SWEEP = 0.4

_NEW_OWNERS = """
    UPDATE {table} review SET account_id = card.account_id
    FROM games_scorecard card JOIN {table} former USING (position, seat)
    WHERE (review.position, review.seat) = (card.position, card.seat)
    AND card.position = ANY(%s::bigint[]) AND former.account_id IS DISTINCT FROM card.account_id
    RETURNING former.account_id, card.account_id, card.ruleset, card.loaded_dice
"""


def of_built_ins() -> QuerySet[DueReview]:
    return REVIEWS.waiting().filter(ruleset__in=list(RULESETS))


def any_due(ruleset: str, loaded_dice: bool) -> bool:
    """Say whether any game of this ruleset and dice mode is yet to be reviewed."""
    return DueReview.objects.filter(ruleset=ruleset, loaded_dice=loaded_dice, again=False).exists()


def review_pending(seconds: float = SECONDS_A_SWEEP) -> None:
    """Review queued games of the built-in rulesets, skipping those whose table this host lacks."""
    ready = [(ruleset.id, dice) for ruleset, dice in VARIANTS if tables().get(ruleset, dice)]
    review_variants(ready, seconds)


def review_variants(variants: Iterable[Variant], seconds: float = SECONDS_A_SWEEP) -> None:
    """Review these variants' queued games for about `seconds`. Their tables must be built.

    The newest games come first, so that a backlog does not delay a game that has just ended. The
    oldest get the last quarter of the time, because the export cannot pass an unreviewed game.
    Games that already have a review and are only being reviewed again come last.
    """
    ready = [Q(ruleset=ruleset, loaded_dice=loaded_dice) for ruleset, loaded_dice in variants]
    if not ready:
        return
    started, due = time.monotonic(), REVIEWS.waiting().filter(Q(*ready, _connector=Q.OR))
    for queue, until in [
        (due.filter(again=False).order_by("-position"), 0.75 * seconds),
        (due.filter(again=False).order_by("position"), seconds),
        (due.filter(again=True), seconds),
    ]:
        while REVIEWS.take(queue, BATCH) and time.monotonic() - started < until:
            pass


def reviewed(position: int, game_id: UUID) -> tuple[list[CardReview], list[CardDecisions]]:
    """Review a counted game. Return each seat's unsaved row of figures, and of decisions."""
    events = history.events_of([game_id])[game_id]
    game = fold(events)
    table = table_for(game)
    if table is None:
        raise LookupError(f"This host has no table for {game.ruleset_id}; run `rollbook solve`.")
    scorecards = Scorecard.objects.filter(position=position).order_by("seat")
    seats = list(zip(scorecards, review(table, events), strict=True))
    to_win = best_to_win(table, events) if len(seats) > 1 else set()
    return (
        [_figures(scorecard, seat, to_win) for scorecard, seat in seats],
        [decisions.record(scorecard, seat, events, to_win) for scorecard, seat in seats],
    )


def cards_of(position: int, game_id: UUID) -> list[CardReview]:
    """Review a counted game, and return only its rows of figures."""
    return reviewed(position, game_id)[0]


def follow_scorecards(positions: Collection[int]) -> None:
    """Give these games' reviews to their scorecards' owners. Take the insights' lock first."""
    execute(_NEW_OWNERS.format(table=LIVE.table(CardReview)), [list(positions)])
    moved = execute(_NEW_OWNERS.format(table=LIVE.table(CardDecisions)), [list(positions)])
    insights.recount_players(
        {(owner, ruleset, dice) for *owners, ruleset, dice in moved for owner in owners if owner}
    )


def _figures(scorecard: Scorecard, seat: SeatReview, to_win: set[int]) -> CardReview:
    """Summarise one seat's review. Moves by the clock or for the win do not count as mistakes."""
    own = [each for each in seat.decisions if not each.by_clock]
    grades = Counter(each.grade for each in own if each.seq not in to_win)
    return CardReview(
        position=scorecard.position,
        seat=scorecard.seat,
        ruleset=scorecard.ruleset,
        loaded_dice=scorecard.loaded_dice,
        account_id=scorecard.account_id,
        complete=seat.complete,
        expected_start=seat.expected_start,
        luck=seat.luck,
        points_lost=seat.points_lost,
        points_lost_to_clock=seat.points_lost_to_clock,
        decisions=len(own),
        inaccuracies=grades[Grade.INACCURACY],
        mistakes=grades[Grade.MISTAKE],
        blunders=grades[Grade.BLUNDER],
    )


def _save(batch: Sequence[DueReview]) -> None:
    """Review a batch of queued games, store the results, and take the games off the queue."""
    games = [reviewed(due.position, due.game_id) for due in batch]
    insights.take_lock()
    LIVE.save(CardReview, [card for figures, _ in games for card in figures])
    insights.replace([card for _, cards in games for card in cards])
    follow_scorecards([due.position for due in batch])  # A guest may have been merged meanwhile.
    LIVE.delete(DueReview, batch)


def _queued() -> QuerySet[DueReview]:
    """Leave out games on unlisted house rules, until someone has asked for their table."""
    return DueReview.objects.filter(rulesets.known(listed=True) | solved_house_rules())


REVIEWS = TransactionalQueue("reviews", _queued, _save)
