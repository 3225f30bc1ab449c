from typing import Any

from django.contrib import admin
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest

from accounts.models import Account
from games.admin import GameAdmin
from games.models import Game
from games.moderation import sanctions
from games.moderation.admin import links
from games.projections.listing import is_playable, seated
from games.services import reading

admin.site.unregister(Game)


class PlayerFilter(admin.SimpleListFilter):
    """Filter games by the `player` in the URL. The sidebar lists only that player."""

    title = parameter_name = "player"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        name = self.value()
        self.player = Account.objects.named(name) if name else None
        return [(name, str(self.player or "nobody"))] if name else []

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        return queryset.filter(seated(self.player.id if self.player else None))


@admin.register(Game)
class ModeratedGameAdmin(GameAdmin):
    list_display = ["id", "seats", "void", *GameAdmin.list_display[1:]]
    list_filter = [PlayerFilter]
    readonly_fields = [*GameAdmin.readonly_fields, "seats", "void"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        voids = sanctions.in_force().filter(kind="void", game_id=OuterRef("id"))
        games: QuerySet[Game] = super().get_queryset(request).annotate(is_void=Exists(voids))
        return games

    def seats(self, game: Game) -> str | None:
        if not is_playable(game) or not (stored := reading.load(game.id)):
            return None
        names = {who: person.username or "deleted" for who, person in stored.people.items()}
        return ", ".join(
            f"{names.get(seat.account_id) if seat.account_id else seat.kind} {seat.card.total}"
            + (f" ({seat.resign_reason})" if seat.resign_reason else "")
            for seat in stored.game.seats
        )

    def void(self, game: Any) -> str:
        return "Voided" if game.is_void else links.to_impose("Void", game_id=str(game.id))
