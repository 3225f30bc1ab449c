"""Find the fast games that players are busy with."""

from collections.abc import Collection, Iterable
from datetime import datetime
from uuid import UUID

from django.db.models import Q

from games.engine.clocks import FAST_SECONDS
from games.engine.state import Game
from games.engine.terms import Status
from games.projections.listing import playable
from games.store import snapshots

# The lower bound leaves out games with no clock, since JSON's null sorts below every number.
IS_FAST = Q(state__turn_seconds__gte=1, state__turn_seconds__lte=FAST_SECONDS)


def starts_of(games: Iterable[Game]) -> dict[UUID, datetime]:
    """Return, for each player of these games, when the latest of theirs started."""
    starts = [
        (game.started_at, who) for game in games if game.started_at for who in game.expected_ids
    ]
    return {account_id: at for at, account_id in sorted(starts)}


def latest_starts(account_ids: Collection[UUID]) -> dict[UUID, datetime]:
    """Return when each account last started a fast game that is still under way, if it has one."""
    games = playable().filter(IS_FAST, status=Status.ACTIVE, player_ids__overlap=list(account_ids))
    starts = starts_of(
        stored.game for stored in snapshots.load_many(games.values_list("id", flat=True))
    )
    return {account_id: at for account_id, at in starts.items() if account_id in account_ids}


def has_started_since(account_id: UUID, since: datetime) -> bool:
    return latest_starts([account_id]).get(account_id, since) > since
