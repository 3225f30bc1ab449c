"""Fill a database with simulated players and their games."""

import heapq
import signal
from bisect import bisect
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from datetime import datetime, timedelta
from multiprocessing import get_context
from random import Random
from uuid import UUID

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db.models import Exists, OuterRef, Q
from django.dispatch import Signal
from django.utils import timezone
from more_itertools import chunked

from accounts.models import Account
from games.engine.decision import Decision
from games.models import Scorecard
from games.projections import aggregates
from games.services.creation import store_whole
from games.simulation.cheats import plant
from games.simulation.playing import LONGEST_GAME, SimulatedPlayer, Sitting, play_packed, unpack

BATCH = 200  # Games stored at a time, which is as many as one `aggregates.drain` batch counts.
PROCESSES = 2  # More would only wait for the main process, which stores the games.

# Lets features simulate a share of the games. Each receiver gets `people`, `days`, `rng` and
# `games`, and must play exactly that many games, which may be none.
share_left = Signal()
FEWEST_TO_SHARE = 200  # With at least this many games, each feature gets one in twenty.
FEWEST_FOUNDERS = 6  # A quarter of the players, and at least these, are there from the first day.

_TABLE_SIZES = {1: 80, 2: 16, 3: 2, 4: 1, 5: 0.5, 6: 0.5}  # Players per game: percent of games.
_FIRST_WORDS = "amber bold calm deft eager fair glad hardy keen lucky merry nimble".split()  # noqa: SIM905
_SECOND_WORDS = "badger crane finch hare ibis lynx marten newt otter raven stoat wren".split()  # noqa: SIM905


def holds_real_players() -> bool:
    """Check whether the database has real players. Staff who have never played do not count."""
    has_played = Exists(Scorecard.objects.filter(account_id=OuterRef("id")))
    return Account.objects.filter(Q(is_staff=False) | has_played, is_simulated=False).exists()


def simulate(
    *,
    games: int,
    players: int,
    days: int,
    seed: int | None,
    progress: Callable[[int], object],
    cheats: int = 0,
) -> None:
    """Add players and games, spread over the last `days` days, and count them into the stats.

    Players sign up throughout those days, and play only once they have. `cheats` adds that many
    cheats of each kind, with their games.
    """
    earlier = Account.objects.filter(is_simulated=True).count()
    # Mix in the number of earlier players, so that a second run with this seed gets new ids.
    rng = Random(None if seed is None else f"{seed} {earlier}")
    start = timezone.now() - timedelta(days=days)
    founders = min(players, max(players // 4, FEWEST_FOUNDERS))
    # The last sign up with a tenth of the time left, so that they get to play too.
    delays = [0.0] * founders + sorted(rng.uniform(0, 0.9) for _ in range(players - founders))
    arrivals = [start + timedelta(days=days) * delay for delay in delays]
    people = [
        player
        for first in range(0, players, BATCH)
        for player in _sign_up(rng, arrivals[first : first + BATCH], earlier + first)
    ]
    share = games // 20 if games >= FEWEST_TO_SHARE else 0
    shared = share * len(share_left.receivers)
    games -= shared
    step = (timedelta(days=days) - LONGEST_GAME) / games
    sittings = (
        Sitting(_gather(rng, people, bisect(arrivals, at)), at, rng.getrandbits(128))
        for at in (start + n * step for n in range(games))
    )
    planted = plant(cheats, people[:founders], start, step * games, rng)
    for batch in played(heapq.merge(sittings, planted, key=lambda sitting: sitting.start)):
        store_whole(batch)
        aggregates.drain()
        progress(len(batch))
    share_left.send(None, people=people[:founders], days=days, rng=rng, games=share)
    aggregates.drain()
    progress(shared)


def played(sittings: Iterator[Sitting]) -> Iterator[list[Decision]]:
    """Yield batches of played games in order, while a process pool plays a few batches ahead."""
    ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
    with ProcessPoolExecutor(PROCESSES, get_context("spawn"), signal.signal, ignore_ctrl_c) as pool:
        ahead: deque[Future[bytes]] = deque()
        for batch in chunked(sittings, BATCH):
            ahead.append(pool.submit(play_packed, batch))
            if len(ahead) > 2 * PROCESSES:
                yield unpack(ahead.popleft().result())
        yield from (unpack(playing.result()) for playing in ahead)


def _gather(rng: Random, people: list[SimulatedPlayer], signed_up: int) -> list[SimulatedPlayer]:
    [size] = rng.choices(list(_TABLE_SIZES), list(_TABLE_SIZES.values()))
    return [people[index] for index in rng.sample(range(signed_up), min(size, signed_up))]


def _sign_up(rng: Random, times: list[datetime], earlier: int) -> list[SimulatedPlayer]:
    accounts, players = [], []
    for number, at in enumerate(times):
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
        players.append(
            SimulatedPlayer(account.id, (first[0] + second[0]).upper(), haste=rng.random() ** 2)
        )
    taken = Account.objects.filter(username_key__in=[account.username for account in accounts])
    taken_names = {account.username_key for account in taken}
    for account in accounts:
        if account.username in taken_names:
            account.username = account.username_key = f"sim-{account.id.hex[:20]}"
    Account.objects.bulk_create(accounts)
    return players
