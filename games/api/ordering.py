"""The sort orders of the list of games. A game's sort key is also its pagination cursor."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from config.api.paging import newest_first, read_age_cursor, read_cursor, wrong_cursor
from games.engine.terms import Status
from games.models import Game

Place = tuple[Any, ...]  # A sort key. Its last item is the game's id.
Order = Callable[[QuerySet[Game], dict[str, Any], int], list[Place]]


def _created(games: QuerySet[Game], query: dict[str, Any], limit: int) -> list[Place]:
    games = newest_first(games, read_age_cursor(query))
    return list(games.values_list("created_at", "id")[:limit])


def _updated(games: QuerySet[Game], query: dict[str, Any], limit: int) -> list[Place]:
    """Sort by the latest event, newest first.

    An index on `last_event_at` would slow every move. So the few games under way are sorted, and
    merged with the ended ones, whose latest event is their end and which have an index for that.
    """
    last = read_age_cursor(query)
    under_way = games.filter(status__in=[Status.WAITING, Status.ACTIVE])
    ended = games.filter(ended_at__isnull=False)
    places: dict[UUID, Place] = {}  # by id, since a game may end between the two queries
    for half, time in [(under_way, "last_event_at"), (ended, "ended_at")]:
        newest = newest_first(half, last, by=time).values_list(time, "id")[:limit]
        places |= {place[-1]: place for place in newest}
    return sorted(places.values(), reverse=True)[:limit]


def _deadline(games: QuerySet[Game], query: dict[str, Any], limit: int) -> list[Place]:
    """Sort by soonest deadline, followed by the games with no deadline, newest first.

    The two groups are queried separately, so that each can use its own index.
    """
    last = read_cursor(query, tuple[datetime | None, datetime, UUID])
    if last and any(moment and moment.tzinfo is not UTC for moment in last[:2]):
        raise wrong_cursor()
    timed, before = games.filter(deadline__isnull=False), None
    if last and last[0]:
        timed = timed.filter(deadline__gte=last[0]).exclude(deadline=last[0], id__lte=last[2])
    elif last:
        timed, before = timed.none(), last[1:]
    places: list[Place] = []
    for half in (
        timed.order_by("deadline", "id"),
        newest_first(games.filter(deadline=None), before),
    ):
        places += half.values_list("deadline", "created_at", "id")[: limit - len(places)]
    return places


ORDERS: dict[str, Order] = {"created": _created, "updated": _updated, "deadline": _deadline}
