"""Reviewing counted games. It has a queue of its own, so that boards never wait for the solver."""

import time
from collections import Counter
from collections.abc import Sequence
from uuid import UUID

from django.db import transaction

from games.engine.evolve import fold
from games.models import CardReview, DueReview
from games.projections.isolation import attempt
from games.projections.ledger import LIVE
from games.projections.tables import table_for, tables
from games.solver.grades import Grade
from games.solver.review import review
from games.solver.tables import VARIANTS
from games.store import history

BATCH = 4  # games
SECONDS_A_SWEEP = 0.4  # the solver holds the GIL, which clocks, bots and the drain need too


def review_pending(seconds: float = SECONDS_A_SWEEP) -> None:
    """Review games for about so long, of those whose tables this host has.

    Each queue is worked from both ends, so a backlog neither delays new games nor lasts for good.
    """
    deadline = time.monotonic() + seconds
    queues = [(rules.id, loaded) for rules, loaded in VARIANTS if tables().get(rules, loaded)]
    while queues := [queue for queue in queues if _review_next(*queue, "-position")]:
        for queue in queues:
            _review_next(*queue, "position")
        if time.monotonic() > deadline:
            return


def cards_of(position: int, game_id: UUID) -> list[CardReview]:
    events = history.events_of([game_id])[game_id]
    game = fold(events)
    table = table_for(game)
    if table is None:
        raise LookupError(f"This host has no table for {game.ruleset_id}; run `rollbook solve`.")
    cards = []
    for seat, card in zip(game.seats, review(table, events), strict=True):
        grades = Counter(each.grade for each in card.decisions if not each.by_clock)
        cards.append(
            CardReview(
                position=position,
                seat=seat.number,
                ruleset=game.ruleset_id,
                loaded_dice=game.loaded_dice,
                account_id=seat.account_id,
                complete=card.complete,
                expected_start=card.expected_start,
                luck=card.luck,
                points_lost=card.points_lost,
                points_lost_to_clock=card.points_lost_to_clock,
                decisions=grades.total(),
                inaccuracies=grades[Grade.INACCURACY],
                mistakes=grades[Grade.MISTAKE],
                blunders=grades[Grade.BLUNDER],
            )
        )
    return cards


def _review_next(ruleset: str, loaded_dice: bool, order: str) -> bool:
    queue = DueReview.objects.filter(ruleset=ruleset, loaded_dice=loaded_dice).order_by(order)
    with transaction.atomic():
        if batch := list(queue.select_for_update(skip_locked=True)[:BATCH]):
            attempt(_save, batch)
            LIVE.delete(DueReview, batch)  # one that failed is queued again by a rebuild
    return bool(batch)


def _save(batch: Sequence[DueReview]) -> None:
    LIVE.save(CardReview, [card for due in batch for card in cards_of(due.position, due.game_id)])
