"""Build the requests to the host's webhook, signed as Standard Webhooks specifies."""

from collections.abc import Sequence
from uuid import UUID

from django.conf import settings
from django.utils import timezone
from standardwebhooks import Webhook

from accounts.api.answers import Player
from accounts.notices import models
from accounts.notices.answers import Notice
from accounts.notices.posts import Post
from config.api.media import encode


def posts(dispatches: Sequence[models.Dispatch], notices: dict[int, Notice]) -> dict[UUID, Post]:
    if not settings.WEBHOOK_URL:  # The host has removed it since these were queued.
        return {}
    rows = models.Notice.objects.filter(id__in=notices)
    owners = {
        pk: Player(account_id, username)
        for pk, account_id, username in rows.values_list("id", "account_id", "account__username")
    }
    return {
        each.id: _post(f"msg_{each.id.hex}", owners[each.notice_id], notices[each.notice_id])
        for each in dispatches
        if each.notice_id in owners
    }


def _post(message_id: str, account: Player, notice: Notice) -> Post:
    data = {"account": account, "notice": notice}
    body = encode({"type": f"notice.{notice.kind}", "timestamp": notice.at, "data": data})
    now = timezone.now()
    headers = {
        "Content-Type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(settings.WEBHOOK_SECRET).sign(message_id, now, body),
    }
    return Post(settings.WEBHOOK_URL, body, headers)
