from uuid import UUID

from django.db.models import Q

from accounts.friends.models import Friendship
from accounts.user_content import on_ban
from config.sql import lock_rows


@on_ban
def _withdraw_requests(account_id: UUID) -> None:
    sent = Q(account=account_id, state=Friendship.State.SENT)
    as_received = Q(other=account_id, state=Friendship.State.RECEIVED)
    lock_rows(Friendship.objects.filter(sent | as_received)).delete()
