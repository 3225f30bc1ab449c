"""The choice of opponents, by rating and time waited."""

from collections.abc import Iterator, Mapping, Sequence, Set
from datetime import datetime, timedelta
from math import inf
from uuid import UUID

from games.matchmaking.models import Ticket

FIRST_GAP = 3.0  # The rating difference that a new ticket accepts.
GAP_A_SECOND = 0.5
ANYONE_AFTER = timedelta(seconds=30)


def accepted_gap(waited: timedelta) -> float:
    """Return the largest rating difference that a player accepts after waiting this long."""
    if waited >= ANYONE_AFTER:
        return inf
    return FIRST_GAP + GAP_A_SECOND * max(waited.total_seconds(), 0)


def pairs(
    tickets: Sequence[Ticket], apart: Mapping[UUID, Set[UUID]], now: datetime
) -> Iterator[tuple[Ticket, Ticket]]:
    """Pair up tickets that ask for the same kind of game.

    The player who has waited longest goes first, and gets the nearest rating if it is close enough.
    `apart` maps each account to those that a block keeps it from playing.
    """
    queue = sorted(tickets, key=lambda ticket: ticket.created_at)
    while queue:
        first = queue.pop(0)
        shunned = apart.get(first.account_id, ())
        gaps = (
            (abs(other.rating - first.rating), place)
            for place, other in enumerate(queue)
            if not shunned or other.account_id not in shunned
        )
        if (nearest := min(gaps, default=None)) is None:
            continue
        gap, place = nearest
        if gap <= accepted_gap(now - first.created_at):
            yield first, queue.pop(place)
