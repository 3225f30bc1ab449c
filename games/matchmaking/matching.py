"""Start games for matching tickets.

Pairs are chosen without locks, then locked and checked again before their games are created.
"""

import secrets
from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta
from typing import Any
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import Count
from django.utils import timezone

from accounts import contact
from games.engine.commands import Create
from games.engine.events import SeatPlan, Source
from games.engine.state import default_initials
from games.engine.terms import SeatKind
from games.matchmaking import pairing, tickets
from games.matchmaking.models import TERMS, Ticket
from games.rules import RULESETS
from games.services.creation import create_games

PAIRS_AT_ONCE = 25  # Pairs per transaction. Their tickets stay locked until it ends.
MATCH_KEPT = timedelta(days=1)


def contested() -> Any:
    """Return the sets of terms for which at least two tickets are waiting."""
    return tickets.waiting().values(*TERMS).annotate(count=Count("*")).filter(count__gt=1)


def match_waiting() -> None:
    pools = defaultdict[tuple[object, ...], list[Ticket]](list)
    for ticket in tickets.waiting().filter(account__is_active=True, ruleset__in=list(RULESETS)):
        pools[tuple(getattr(ticket, term) for term in TERMS)].append(ticket)
    for pool in pools.values():
        _match(pool)


def _match(pool: list[Ticket]) -> None:
    """Pair these tickets. If any turn out to be locked or gone, pair their partners again."""
    if len(pool) < 2:
        return
    account_ids = [ticket.account_id for ticket in pool]
    apart = contact.kept_apart(account_ids, account_ids)
    while len(pool) > 1:
        chosen, unavailable = list(pairing.pairs(pool, apart, timezone.now())), set()
        for first in range(0, len(chosen), PAIRS_AT_ONCE):
            unavailable |= _start(chosen[first : first + PAIRS_AT_ONCE])
        if not unavailable:
            return
        pool = [ticket for ticket in pool if not ticket.game_id and ticket.pk not in unavailable]


@transaction.atomic
def _start(pairs: Sequence[tuple[Ticket, Ticket]]) -> set[int]:
    """Start these games, and return the ids of the tickets that were locked or gone."""
    chosen = [ticket for pair in pairs for ticket in pair]
    accounts = contact.lock((each.account_id for each in chosen), skip_locked=True)
    active = list(accounts.values_list("id", flat=True))
    unchanged = tickets.waiting().filter(id__in=[each.pk for each in chosen], account__in=active)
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
