from collections.abc import Collection, Iterator
from uuid import UUID

from django.db.models import F, Q
from msgspec.structs import replace

from accounts.models import Account
from accounts.personal_data import erases, exports, exports_to_staff, keeps_guests, named_in
from accounts.tokens import Caller
from config.api.paging import newest_first
from config.sql import lock_rows
from games.contests import queries
from games.contests.api import answers
from games.contests.api.presenter import present
from games.contests.models import NEUTRAL_NAME, Contest, Entry

CONTESTS_PER_CHUNK = 20


@exports("contests", answers.Contest)
def _contests(me: Caller) -> Iterator[answers.Contest]:
    entered = Entry.objects.filter(account=me.pk).values("contest")
    mine = queries.playable().filter(Q(host=me.pk) | Q(id__in=entered))
    before = None
    while page := list(newest_first(mine.select_related("host"), before)[:CONTESTS_PER_CHUNK]):
        yield from present(page, me.pk)
        before = (page[-1].created_at, page[-1].id)


@exports_to_staff("contests")
def _contests_for_staff(player: Caller) -> Iterator[answers.Contest]:
    """Leave out the share codes, and the ids of games that are sealed until a contest closes."""
    for contest in _contests(player):
        entry = contest.me
        if entry and contest.secrets is None:
            entry = replace(entry, game_ids=[], playing=None)
        yield replace(contest, share_code=None, me=entry)


@erases
def _erase(account: Account) -> None:
    """Delete the account's unplayed entries, and reset the names of the contests that it hosts.

    Those contests keep running. Its results stay, as they do on the leaderboards.
    """
    unplayed = Entry.objects.filter(account=account, game_ids=[])
    lock_rows(Contest.objects.filter(Q(host=account) | Q(id__in=unplayed.values("contest"))))
    Contest.objects.filter(host=account).update(name=NEUTRAL_NAME)
    counted_in = unplayed.filter(removed_at=None).values("contest")
    Contest.objects.filter(id__in=counted_in).update(entrants=F("entrants") - 1)
    unplayed.delete()


@keeps_guests
def _keep(guest_ids: Collection[UUID]) -> set[UUID]:
    return named_in(Entry.objects.all(), "account", guest_ids)
