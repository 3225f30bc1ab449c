"""Admin pages for notices.

A subscription's endpoint and keys are hidden, because they would let anyone push to it.
"""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.admin_rows import AccountRowsAdmin
from accounts.notices import outbox
from accounts.notices.models import Dispatch, Notice, PushSubscription


@admin.register(Notice)
class NoticeAdmin(AccountRowsAdmin):
    list_display = ["id", "account", "kind", "player", "game_id", "at"]
    list_select_related = ["account", "player"]
    list_filter = ["kind"]
    ordering = ["-id"]


@admin.register(PushSubscription)
class PushSubscriptionAdmin(AccountRowsAdmin):
    list_display = ["token__account", "service", "created_at"]
    fields = ["service", "created_at"]
    list_display_links = None
    list_select_related = ["token__account"]
    search_fields = ["token__account"]
    ordering = ["-id"]


@admin.register(Dispatch)
class DispatchAdmin(AccountRowsAdmin):
    """The pushes and webhooks that are still unsent. One with no next try has been given up."""

    list_display = [
        "notice",
        "channel",
        "service",
        "created_at",
        "failures",
        "error",
        "next_try_at",
    ]
    list_filter = ["channel", ("error", admin.EmptyFieldListFilter)]
    search_fields = ["notice__account"]
    ordering = ["-notice_id"]
    actions = ["try_again"]

    @admin.action(description="Try selected dispatches again", permissions=["retry"])
    def try_again(self, request: HttpRequest, dispatches: QuerySet[Dispatch]) -> None:
        self.message_user(request, f"Queued again: {outbox.try_again(dispatches)}.")

    def has_retry_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("notices.change_dispatch")
