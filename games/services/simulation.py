"""Filling a database with made-up players and their games."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from random import Random
from uuid import UUID

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts.models import Account
from games.engine.decision import Decision
from games.models import Scorecard
from games.projections import aggregates
from games.services.players import new_share_code
from games.services.simulated_games import LONGEST_GAME, Player, play
from games.store import appending

BATCH = 250  # games

_FIRST_WORDS = "amber bold calm deft eager fair glad hardy keen lucky merry nimble".split()  # noqa: SIM905
_SECOND_WORDS = "badger crane finch hare ibis lynx marten newt otter raven stoat wren".split()  # noqa: SIM905


def holds_real_players() -> bool:
    """Staff who have never played are not players."""
    has_played = Exists(Scorecard.objects.filter(account_id=OuterRef("id")))
    return Account.objects.filter(Q(is_staff=False) | has_played, is_simulated=False).exists()


def simulate(
    *, games: int, players: int, days: int, seed: int | None, progress: Callable[[int], object]
) -> None:
    """Add so many players, and games among them spread over the days up to now, all counted."""
    earlier = Account.objects.filter(is_simulated=True).count()
    rng = Random(None if seed is None else f"{seed} {earlier}")  # a second run needs new ids
    start = timezone.now() - timedelta(days=days)
    step = (timedelta(days=days) - LONGEST_GAME) / games
    people = [
        player
        for first in range(0, players, BATCH)
        for player in _sign_up(rng, range(players)[first : first + BATCH], earlier, start)
    ]

    def play_batch(first: int) -> list[tuple[Decision, str]]:
        numbers = range(games)[first : first + BATCH]
        return [(play(rng, people, start + n * step), new_share_code()) for n in numbers]

    with ThreadPoolExecutor(1) as ahead:  # plays the next batch while Postgres stores this one
        playing = ahead.submit(play_batch, 0)
        for first in range(BATCH, games + BATCH, BATCH):
            batch = playing.result()
            playing = ahead.submit(play_batch, first)
            appending.create(batch)
            aggregates.drain()
            progress(len(batch))


def _sign_up(rng: Random, numbers: range, earlier: int, at: datetime) -> list[Player]:
    accounts, players = [], []
    for number in numbers:
        first, second = rng.choice(_FIRST_WORDS), rng.choice(_SECOND_WORDS)
        name = f"{first}-{second}-{earlier + number + 1}"
        account = Account(
            id=UUID(bytes=rng.randbytes(16), version=4),
            username=name,
            username_key=name,
            password=UNUSABLE_PASSWORD_PREFIX,
            is_simulated=True,
            created_at=at,
        )
        accounts.append(account)
        players.append(Player(account.id, (first[0] + second[0]).upper(), haste=rng.random()))
    taken = Account.objects.filter(username_key__in=[account.username for account in accounts])
    for name in taken.values_list("username_key", flat=True):
        [account] = [account for account in accounts if account.username == name]
        account.username = account.username_key = f"sim-{account.id.hex[:20]}"
    Account.objects.bulk_create(accounts)
    return players
