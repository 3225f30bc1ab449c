from collections.abc import Iterator

from accounts.models import Account
from accounts.personal_data import erases, exports, takes_over
from accounts.tokens import Caller
from games.phrases import answers
from games.phrases.models import SentPhrase

PHRASES_PER_READ = 500


@exports("phrases", answers.SentPhrase)
def _phrases(me: Caller) -> Iterator[answers.SentPhrase]:
    rest = mine = SentPhrase.objects.filter(account_id=me.pk).order_by("-id")
    while page := list(rest[:PHRASES_PER_READ]):
        yield from map(answers.SentPhrase.of, page)
        rest = mine.filter(id__lt=page[-1].pk)


@takes_over
def _take_over(guest: Account, account: Account) -> None:
    SentPhrase.objects.filter(account=guest).update(account=account)


@erases
def _erase(account: Account) -> None:
    SentPhrase.objects.filter(account=account).delete()
