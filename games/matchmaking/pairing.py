"""The choice of opponents, by rating and time waited."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from datetime import datetime, timedelta
from math import inf
from uuid import UUID

from games.matchmaking.models import Ticket

FIRST_GAP = 3.0  # The rating difference that a new ticket accepts.
GAP_A_SECOND = 0.5
ANYONE_AFTER = timedelta(seconds=30)
# Nobody gets a second choice until others have had this long to arrive.
SECOND_CHOICE_AFTER = timedelta(seconds=3)


def accepted_gap(waited: timedelta) -> float:
    """Return the largest rating difference that a player accepts after waiting this long."""
    if waited >= ANYONE_AFTER:
        return inf
    return FIRST_GAP + GAP_A_SECOND * max(waited.total_seconds(), 0)


def pairs(
    tickets: Sequence[Ticket],
    apart: Mapping[UUID, Set[UUID]],
    now: datetime,
    more_to_come: bool = False,
) -> Iterator[tuple[Ticket, Ticket]]:
    """Pair up tickets that ask for the same kind of game.

    The player who has waited longest goes first, and gets the nearest rating if it is close enough.
    The opponent just played, and then a player who `goes_last`, are offered only to someone who has
    nobody else to wait for. With `more_to_come`, later tickets may still give them somebody.

    `apart` maps each account to those that a block keeps it from playing.
    """

    def is_allowed(one: Ticket, other: Ticket) -> bool:
        return other.account_id not in apart.get(one.account_id, ())

    def is_alike(one: Ticket, other: Ticket) -> bool:
        return one.goes_last == other.goes_last and is_allowed(one, other)

    def is_preferred(one: Ticket, other: Ticket) -> bool:
        return is_alike(one, other) and not _is_too_soon(one, other, now)

    free = sorted(tickets, key=lambda ticket: ticket.created_at)
    yield from _take_pairs(free, is_preferred, now)
    if more_to_come:
        return
    stranded = [
        ticket
        for ticket in free
        if now - ticket.created_at >= SECOND_CHOICE_AFTER
        and not any(is_preferred(ticket, other) for other in free if other is not ticket)
    ]
    yield from _take_pairs(stranded, is_alike, now)
    yield from _take_pairs(stranded, is_allowed, now)


def _is_too_soon(one: Ticket, other: Ticket, now: datetime) -> bool:
    """Return whether the two have just played each other, and neither has waited long yet."""
    have_played = one.account_id in other.last_opponents or other.account_id in one.last_opponents
    return have_played and now - min(one.created_at, other.created_at) < ANYONE_AFTER


def _take_pairs(
    queue: list[Ticket], suits: Callable[[Ticket, Ticket], bool], now: datetime
) -> Iterator[tuple[Ticket, Ticket]]:
    """Remove pairs from a queue that is in order of age, and leave the other tickets in it."""
    place = 0
    while place < len(queue):
        first = queue[place]
        gaps = sorted(
            (abs(other.rating - first.rating), other_place)
            for other_place, other in enumerate(queue[place + 1 :], place + 1)
        )
        most = accepted_gap(now - first.created_at)
        suitable = (at for gap, at in gaps if gap <= most and suits(first, queue[at]))
        if (nearest := next(suitable, None)) is None:
            place += 1
        else:
            other = queue.pop(nearest)
            yield queue.pop(place), other
