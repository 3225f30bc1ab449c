"""Build the requests to the host's webhook."""

from collections.abc import Sequence
from uuid import UUID

from django.conf import settings

from accounts.api.answers import Player
from accounts.models import Account
from accounts.notices import models
from accounts.notices.answers import Notice, language_of
from config.outgoing.posts import Post
from config.outgoing.signing import Message, signed_post


def posts(dispatches: Sequence[models.Dispatch], notices: dict[int, Notice]) -> dict[UUID, Post]:
    if not settings.WEBHOOK_URL:  # The host has removed it since these were queued.
        return {}
    rows = models.Notice.objects.filter(id__in=notices)
    owners = {row.id: row.account for row in rows.select_related("account")}
    return {
        each.id: _post(f"msg_{each.id.hex}", owners[each.notice_id], notices[each.notice_id])
        for each in dispatches
        if each.notice_id in owners
    }


def _post(message_id: str, account: Account, notice: Notice) -> Post:
    data = {"account": Player.unhidden(account), "notice": notice, **language_of(account)}
    message = Message(message_id, f"notice.{notice.kind}", notice.at, data)
    return signed_post(settings.WEBHOOK_URL, settings.WEBHOOK_SECRET, message)
