from collections.abc import Iterator

from accounts.models import Account
from accounts.notices import answers, inbox
from accounts.notices.models import Notice, PushSubscription
from accounts.personal_data import erases, exports, takes_over
from accounts.tokens import Caller

NOTICES_PER_READ = 500


@exports("notices", answers.Notice)
def _notices(me: Caller) -> Iterator[answers.Notice]:
    inbox.read_answered(me.pk)
    # Notices that a block has hidden from the inbox are still held, so they are exported too.
    rest = mine = Notice.objects.filter(account_id=me.pk).order_by("-id")
    while page := answers.Notice.each_of(rest, NOTICES_PER_READ):
        yield from page
        rest = mine.filter(id__lt=int(page[-1].id))


@exports("push_subscriptions", answers.PushDevice)
def _subscriptions(me: Caller) -> list[answers.PushDevice]:
    mine = PushSubscription.objects.filter(token__account=me.pk).order_by("id")
    return [answers.PushDevice(each.token_id, each.endpoint, each.created_at) for each in mine]


@takes_over
def _take_over(guest: Account, account: Account) -> None:
    inbox.hand_over(guest.id, account.id)


@erases
def _erase(account: Account) -> None:
    inbox.erase(account.id)  # its subscriptions go with its tokens
