from collections.abc import Collection
from uuid import UUID

from django.db.models import Q

from accounts.friends import answers, merging
from accounts.friends.models import Block, Friendship
from accounts.models import Account
from accounts.personal_data import erases, exports, keeps_guests, named_in, takes_over
from accounts.tokens import Caller
from config.sql import lock_rows


@exports("friends", answers.Friend)
def _friends(me: Caller) -> list[answers.Friend]:
    mine = Friendship.objects.filter(account_id=me.pk).select_related("other")
    return [answers.Friend.of(each) for each in mine.order_by("-created_at")]


@exports("blocks", answers.Block)
def _blocks(me: Caller) -> list[answers.Block]:
    mine = Block.objects.filter(account_id=me.pk).select_related("other")
    return [answers.Block.of(each) for each in mine.order_by("-created_at")]


@takes_over
def _take_over(guest: Account, account: Account) -> None:
    merging.take_over(guest.id, account.id)


@erases
def _erase(account: Account) -> None:
    for relation in (Friendship, Block):
        lock_rows(relation.objects.filter(Q(account=account) | Q(other=account))).delete()


@keeps_guests
def _keep(guest_ids: Collection[UUID]) -> set[UUID]:
    friends = Friendship.objects.exclude(state=Friendship.State.RECEIVED)
    return named_in(friends, "account", guest_ids) | named_in(
        Block.objects.all(), "account", guest_ids
    )
