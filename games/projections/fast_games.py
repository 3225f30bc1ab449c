"""Find the fast games that players are busy with."""

from collections.abc import Collection, Iterable
from datetime import datetime
from uuid import UUID

from django.db.models import Q

from games.engine.clocks import FAST_SECONDS
from games.engine.state import Game
from games.engine.terms import Status
from games.projections.statements import execute

# The lower bound leaves out games with no clock, since JSON's null sorts below every number.
IS_FAST = Q(state__turn_seconds__gte=1, state__turn_seconds__lte=FAST_SECONDS)

# OFFSET 0 makes Postgres find each account's own games first. Left to choose, it reads every game
# under way, and matching a crowd then slows down with each game that it starts.
_LATEST_STARTS = f"""
    SELECT asked.id, max((state ->> 'started_at')::timestamptz)
    FROM unnest(%s::uuid[]) asked (id), LATERAL (
        SELECT status, state FROM games_game
        WHERE player_ids @> ARRAY[asked.id] AND ended_at IS NULL OFFSET 0
    ) own
    WHERE status = '{Status.ACTIVE}' AND (state ->> 'turn_seconds')::int <= {FAST_SECONDS}
    GROUP BY 1
"""


def starts_of(games: Iterable[Game]) -> dict[UUID, datetime]:
    """Return, for each player of these games, when the latest of theirs started."""
    starts = [
        (game.started_at, who) for game in games if game.started_at for who in game.expected_ids
    ]
    return {account_id: at for at, account_id in sorted(starts)}


def latest_starts(account_ids: Collection[UUID]) -> dict[UUID, datetime]:
    """Return when each account last started a fast game that is still under way, if it has one."""
    return dict(execute(_LATEST_STARTS, [list(account_ids)]))


def has_started_since(account_id: UUID, since: datetime) -> bool:
    return latest_starts([account_id]).get(account_id, since) > since
