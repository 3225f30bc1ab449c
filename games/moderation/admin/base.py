from typing import Any, cast
from uuid import UUID

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from accounts.models import Account
from games.moderation.admin import links
from games.moderation.models import Report, Sanction


def staff_id(request: HttpRequest) -> UUID:
    return cast(UUID, request.user.pk)


class RecordAdmin(admin.ModelAdmin[Any]):
    """List rows about a player or a game. Only actions change them, and nothing deletes them."""

    ordering = ["-created_at"]
    search_fields = ["player"]
    search_help_text = "A player's name or id."

    @admin.display(description="player")
    def about(self, row: Report | Sanction) -> str | None:
        return links.to_account(row.player) if row.player else None

    def game(self, row: Report | Sanction) -> str | None:
        return links.to_game(row.game_id) if row.game_id else None

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if not search_term:
            return queryset, False
        player = Account.objects.named(search_term)
        return queryset.filter(player=player) if player else queryset.none(), False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_act_permission(self, request: HttpRequest) -> bool:
        return super().has_change_permission(request)
