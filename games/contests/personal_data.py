from collections.abc import Iterator

from django.db.models import F, Q

from accounts.models import Account
from accounts.personal_data import erases, exports
from accounts.tokens import Caller
from config.api.paging import newest_first
from games.contests import queries
from games.contests.api import answers
from games.contests.api.presenter import present
from games.contests.models import Contest, Entry

CONTESTS_PER_CHUNK = 20


@exports("contests", answers.Contest)
def _contests(me: Caller) -> Iterator[answers.Contest]:
    mine = queries.playable().filter(Q(host=me.pk) | queries.entered_by(me.pk))
    before = None
    while page := list(newest_first(mine.select_related("host"), before)[:CONTESTS_PER_CHUNK]):
        yield from present(page, me.pk)
        before = (page[-1].created_at, page[-1].id)


@erases
def _erase(account: Account) -> None:
    """Delete the account's unplayed entries, and reset the names of the contests that it hosts.

    Those contests keep running. Its results stay, as they do on the leaderboards.
    """
    Contest.objects.filter(host=account).update(name="Contest")
    unplayed = Entry.objects.filter(account=account, game_ids=[])
    Contest.objects.filter(id__in=unplayed.values("contest")).update(entrants=F("entrants") - 1)
    unplayed.delete()
