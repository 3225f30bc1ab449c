"""Admin pages for games, events and deliveries.

They never show secrets, share codes, or the games of a contest that has not closed.
"""

from typing import Any
from uuid import UUID

from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.html import format_html

from accounts.admin_rows import ViewOnlyAdmin
from games.models import Delivery, Event, Game
from games.projections.listing import sealed


class FirstPages(Paginator[Any]):
    """A paginator that stops counting at 10,000, because counting all events could take minutes."""

    @cached_property
    def count(self) -> int:
        return len(self.object_list[:10_000].values_list("pk"))  # type: ignore[attr-defined]


class ReadOnlyAdmin(ViewOnlyAdmin):
    paginator = FirstPages
    show_full_result_count = False
    search_help_text = "A game's id."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        is_sealed = Exists(sealed().filter(id=OuterRef(self.search_fields[0])))
        return super().get_queryset(request).exclude(is_sealed)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        # Django's own search compares the id as text, which cannot use an index.
        if not search_term:
            return queryset, False
        try:
            return queryset.filter(**{self.search_fields[0]: UUID(search_term.strip())}), False
        except ValueError:
            return queryset.none(), False


@admin.register(Game)
class GameAdmin(ReadOnlyAdmin):
    list_display = ["id", "ruleset", "status", "visibility", "created_at", "events"]
    search_fields = ["id"]
    ordering = ["-created_at", "-id"]
    readonly_fields = ["events"]

    def events(self, game: Game) -> str:
        events = reverse("admin:games_event_changelist")
        return format_html('<a href="{}?q={}">{} events</a>', events, game.id, game.version)


@admin.register(Event)
class EventAdmin(ReadOnlyAdmin):
    list_display = ["game_id", "seq", "type", "at", "seat", "by", "data"]
    exclude = ["key_hash", "request_hash", "last_seq"]
    search_fields = ["game_id"]
    ordering = ["-id"]


@admin.register(Delivery)
class DeliveryAdmin(ReadOnlyAdmin):
    """The milestones that consumers have yet to handle, or have set aside after a failure."""

    list_display = ["consumer", "game_id", "milestone", "queued_at", "error", "retry_at"]
    list_filter = ["consumer", ("error", admin.EmptyFieldListFilter)]
    search_fields = ["game_id"]
    ordering = ["id"]
    actions = ["try_again"]

    @admin.action(description="Try selected deliveries again", permissions=["retry"])
    def try_again(self, request: HttpRequest, deliveries: QuerySet[Delivery]) -> None:
        self.message_user(request, f"Queued again: {deliveries.update(error='', failures=0)}.")

    def has_retry_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_delivery")
