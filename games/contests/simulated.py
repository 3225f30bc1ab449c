"""Closed contests for simulated players: a week of one ruleset's dailies, and hosted ones."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import count
from random import Random
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from config.logs import private_id
from games.contests import closing, dailies
from games.contests.announcing import ANNOUNCEMENTS
from games.contests.entering import game_in
from games.contests.models import Contest, Entry
from games.engine.fairness import SECRET_BYTES
from games.rules import RULESETS
from games.services import creation
from games.simulation import filling
from games.simulation.playing import LONGEST_GAME, SimulatedPlayer, Sitting

DAILIES = 7
FIELDS = 8  # The games are spread over about this many contests.


def play_contests(
    people: list[SimulatedPlayer], days: int, rng: Random, games: int, **_: Any
) -> None:
    if not games:
        return
    size, contests = min(len(people), max(games // FIELDS, 4)), []
    sittings: list[Sitting] = []
    # Draw entrants from one small group, so that they build up daily streaks.
    regulars = rng.sample(people, min(len(people), size + size // 4))
    for contest in _unheld(days, rng, regulars):
        contest.id = UUID(bytes=rng.randbytes(16), version=4)
        contest.secrets = [rng.randbytes(SECRET_BYTES).hex()]
        contest.created_at = contest.starts_at
        field = rng.sample(regulars, min(size, games - len(sittings)))
        contests.append((contest, _enter(contest, field, rng, sittings)))
        if len(sittings) == games:
            break
    for batch in filling.played(iter(sittings)):
        creation.store_whole(batch)
    for contest, entries in contests:
        contest.entrants = len(entries)
        # The contest is already overdue. If it were committed before its entries, a worker would
        # close it empty.
        with transaction.atomic():
            contest.save()
            Entry.objects.bulk_create(entries)
            closing.close(contest, by=contest.host_id)
            ANNOUNCEMENTS.queue().filter(subject_id=contest.id).delete()


def _unheld(days: int, rng: Random, people: list[SimulatedPlayer]) -> Iterator[Contest]:
    """Yield unsaved contests: a hosted one, the past week's missing dailies, then hosted ones.

    The sequence is endless.
    """
    ruleset = next(iter(RULESETS))
    held = set(Contest.objects.filter(ruleset=ruleset).values_list("day", flat=True))
    for number in count(1):
        if number == 1 or number >= min(DAILIES + 1, days):
            ends_at = timezone.now() - (timedelta(days=days) - 3 * LONGEST_GAME) * rng.random()
            yield Contest(
                name=f"League night {number}",
                host_id=rng.choice(people).id,
                ruleset=rng.choice(list(RULESETS)),
                guests=False,
                share_code=creation.new_share_code(),
                starts_at=ends_at - 3 * LONGEST_GAME,
                ends_at=ends_at,
            )
        day = dailies.today() - number * dailies.DAY
        if number < min(DAILIES + 1, days) and day not in held:
            yield dailies.new_daily(ruleset, day)


def _enter(
    contest: Contest, field: list[SimulatedPlayer], rng: Random, sittings: list[Sitting]
) -> list[Entry]:
    entries, secret = [], bytes.fromhex(contest.secrets[0])
    for player in field:
        at = contest.starts_at + (contest.ends_at - contest.starts_at - LONGEST_GAME) * rng.random()
        new = game_in(
            contest,
            private_id(UUID(bytes=rng.randbytes(16), version=4)),
            player.id,
            player.initials,
        )
        sittings.append(Sitting([player], at, rng.getrandbits(128), given=(new, secret)))
        entries.append(
            Entry(contest=contest, account_id=player.id, created_at=at, game_ids=[new.game_id])
        )
    return entries
