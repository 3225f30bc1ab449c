"""Rebuild and check the stored reviews.

Reviewing a game costs many times more than replaying its events. So a rebuild does not review games
itself, but queues them for the worker.
"""

import math
from collections.abc import Callable, Iterator

from django.db.models import Model, Q
from msgspec.structs import astuple

from games.engine.policy import SCRIPTED_DICE
from games.models import CardDecisions, CardReview, Outbox
from games.projections import reviews
from games.projections.decisions import decisions_of
from games.projections.ledger import LIVE
from games.projections.recounting import Difference
from games.projections.statements import execute
from games.projections.tables import solved_house_rules
from games.rules import RULESETS

TOLERANCE = 0.01  # In points. Floating-point sums differ slightly from one host to another.

_MODELS = (CardReview, CardDecisions)
_IS_REVIEWED = """EXISTS (
    SELECT FROM games_cardreview JOIN games_carddecisions USING (position, seat)
    WHERE (position, seat) = (card.position, card.seat)
)"""
_IS_SCRIPTED = f"""EXISTS (
    SELECT FROM games_game WHERE id = card.game_id AND state->'dice_scheme' = '{SCRIPTED_DICE}'
)"""
_MISSING = f"""
    SELECT count(DISTINCT position) FROM games_scorecard card WHERE NOT {_IS_REVIEWED}
    AND NOT EXISTS (SELECT FROM games_duereview WHERE position = card.position)
    AND NOT {_IS_SCRIPTED}
"""
_STRAY = """
    FROM {table} review WHERE NOT EXISTS (
        SELECT FROM games_scorecard WHERE (position, seat) = (review.position, review.seat)
    )
"""
_QUEUE_ALL = f"""
    INSERT INTO games_duereview (ruleset, loaded_dice, position, game_id, again)
    SELECT ruleset, loaded_dice, position, game_id, {_IS_REVIEWED}
    FROM games_scorecard card WHERE seat = 1 AND NOT {_IS_SCRIPTED}
    ON CONFLICT DO NOTHING
"""
_NOT_AGAIN = f"""
    UPDATE games_duereview SET again = false WHERE again AND position IN (
        SELECT position FROM games_scorecard card WHERE NOT {_IS_REVIEWED}
    )
"""


def requeue(
    *, write: bool, progress: Callable[[int], object] = lambda count: None
) -> Iterator[Difference]:
    """Report the games that lack a review, and the reviews whose scorecard does not exist.

    With `write`, also delete those reviews and queue every game to be reviewed again.
    """
    strays = [_STRAY.format(table=LIVE.table(model)) for model in _MODELS]
    [(missing,)] = execute(_MISSING)
    stray = max(execute(f"SELECT count(*) {rows}")[0][0] for rows in strays)
    if write:
        for statement in [*(f"DELETE {rows}" for rows in strays), _QUEUE_ALL, _NOT_AGAIN]:
            execute(statement)
        reviews.REVIEWS.set_aside().update(error="", failures=0)
    if missing:
        yield f"games with no review and none due: {missing}", write
    if stray:
        yield f"reviews of no card: {stray}", write


def check_each(progress: Callable[[int], object]) -> Iterator[Difference]:
    """Review every reviewed game again, and report each one whose stored review differs.

    Games on house rules whose table has been dropped are skipped.
    """
    checkable = CardDecisions.objects.filter(Q(ruleset__in=list(RULESETS)) | solved_house_rules())
    reviewed = checkable.order_by("position").values_list("position", flat=True)
    position: int | None = 0
    while position := reviewed.filter(position__gt=position).first():
        kept = [list(m.objects.filter(position=position).order_by("seat")) for m in _MODELS]
        for game_id in Outbox.objects.filter(position=position).values_list("game_id", flat=True):
            try:
                fresh = reviews.reviewed(position, game_id)
            except (LookupError, ValueError) as error:
                yield f"game {game_id} cannot be reviewed: {error}", False
                continue
            if not _agree(kept, fresh):
                yield f"the review of game {game_id} differs from its events", False
        progress(1)


def _agree(old: object, new: object) -> bool:
    """Compare rows, lists or values recursively, allowing floats to differ by `TOLERANCE`."""
    match old, new:
        case Model(), Model():
            return _agree(_values(old), _values(new))
        case [*olds], [*news]:
            return len(olds) == len(news) and all(map(_agree, olds, news))
        case float(one), float(other):
            return math.isclose(one, other, abs_tol=TOLERANCE)
    return old == new


def _values(row: Model) -> list[object]:
    values = {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}
    if isinstance(row, CardDecisions):
        values["decisions"] = [astuple(decision) for decision in decisions_of(row)]
    return list(values.values())
