"""Start games for matching tickets.

Pairs are chosen without locks, then locked and checked again before their games are created.
"""

import secrets
from collections.abc import Sequence
from datetime import timedelta
from typing import Any
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import Count, QuerySet
from django.utils import timezone

from accounts import contact
from games.engine.commands import Create
from games.engine.events import SeatPlan, Source
from games.engine.state import default_initials
from games.engine.terms import SeatKind
from games.matchmaking import pairing, tickets
from games.matchmaking.models import TERMS, Ticket
from games.projections import fast_games, rulesets
from games.services.creation import create_games

PAIRS_AT_ONCE = 25  # Pairs per transaction. Their tickets stay locked until it ends.
PAGE = 200  # A ticket's opponent is chosen from among about this many.
MATCH_KEPT = timedelta(days=1)


def contested() -> Any:
    """Return the sets of terms for which at least two tickets are waiting."""
    return tickets.waiting().values(*TERMS).annotate(count=Count("*")).filter(count__gt=1)


def match_waiting() -> None:
    for terms in contested().filter(rulesets.known(listed=True, retired=False)):
        same_terms = {term: terms[term] for term in TERMS}
        _match_queue(tickets.waiting().filter(account__is_active=True, **same_terms))


def _match_queue(queue: QuerySet[Ticket]) -> None:
    """Pair these tickets a page at a time, oldest first.

    The first game then starts equally soon however long the queue is, and the total work is
    proportional to its length. Tickets that find no partner are carried on to the next page.
    """
    unmatched: list[Ticket] = []
    last_id = 0
    while True:
        page = list(queue.filter(id__gt=last_id).order_by("id")[:PAGE])
        is_full = len(page) == PAGE
        unmatched = _match(unmatched + page, more_to_come=is_full)
        if not is_full:
            return
        last_id = page[-1].pk


def _match(pool: list[Ticket], *, more_to_come: bool) -> list[Ticket]:
    """Pair these tickets, and return those that are left.

    If any turn out to be locked or gone, pair their partners again.
    """
    if len(pool) < 2:
        return pool
    account_ids = [ticket.account_id for ticket in pool]
    apart = contact.kept_apart(account_ids, account_ids)
    while len(pool) > 1:
        chosen, unavailable = list(pairing.pairs(pool, apart, timezone.now(), more_to_come)), set()
        for first in range(0, len(chosen), PAIRS_AT_ONCE):
            unavailable |= _start(chosen[first : first + PAIRS_AT_ONCE])
        pool = [ticket for ticket in pool if not ticket.game_id and ticket.pk not in unavailable]
        if not unavailable:
            break
    return pool


@transaction.atomic
def _start(pairs: Sequence[tuple[Ticket, Ticket]]) -> set[int]:
    """Start a game for each pair that can still play, and return the unusable tickets' ids."""
    chosen = [ticket for pair in pairs for ticket in pair]
    accounts = contact.lock((each.account_id for each in chosen), skip_locked=True)
    active = list(accounts.values_list("id", flat=True))
    # A player who has started a fast game since asking is about to have their ticket withdrawn.
    starts = fast_games.latest_starts(active)
    free = [
        each.pk
        for each in chosen
        if starts.get(each.account_id, each.created_at) <= each.created_at
    ]
    unchanged = tickets.waiting().filter(id__in=free, account__in=active)
    held = set(unchanged.select_for_update(skip_locked=True).values_list("id", flat=True))
    apart = contact.kept_apart(active, active)
    games, matched = [], []
    for one, other in pairs:
        if {one.pk, other.pk} <= held and other.account_id not in apart[one.account_id]:
            games.append(_game_for(one, [one.account_id, other.account_id]))
            one.game_id = other.game_id = games[-1].game_id
            one.expires_at = other.expires_at = timezone.now() + MATCH_KEPT
            matched += [one, other]
    create_games(games)
    Ticket.objects.bulk_update(matched, ["game_id", "expires_at"])
    return {ticket.pk for ticket in chosen} - held


def _game_for(terms: Ticket, players: list[UUID]) -> Create:
    secrets.SystemRandom().shuffle(players)
    return Create(
        game_id=uuid4(),
        creator_id=players[0],
        ruleset=terms.ruleset,
        seats=tuple(
            SeatPlan(kind=SeatKind.ACCOUNT, initials=default_initials(number), account_id=player)
            for number, player in enumerate(players, 1)
        ),
        loaded_dice=terms.loaded_dice,
        turn_seconds=terms.turn_seconds,
        source=Source("match", uuid4()),
    )
