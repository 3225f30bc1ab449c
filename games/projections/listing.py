"""Finding games."""

from datetime import datetime
from uuid import UUID

from django.db.models import Q, QuerySet

from games.engine.terms import Status, Visibility
from games.models import Game


def visible_to(viewer: UUID | None) -> QuerySet[Game]:
    return Game.objects.filter(Q(visibility=Visibility.PUBLIC) | seated(viewer) | _invited(viewer))


def seated(account_id: UUID | None) -> Q:
    return Q(player_ids__contains=[account_id]) if account_id else Q(pk__in=[])


def joinable_by(account_id: UUID | None) -> Q:
    open_to_all = Q(open_seats__gt=0) & ~seated(account_id)
    return Q(status=Status.WAITING) & (open_to_all | _invited(account_id))


def waiting_on(account_id: UUID) -> Q:
    return seated(account_id) & Q(status=Status.ACTIVE, turn_account_id=account_id)


def newest_first(
    games: QuerySet[Game], limit: int, before: tuple[datetime, UUID] | None = None
) -> list[UUID]:
    if before:
        created_at, game_id = before
        games = games.filter(created_at__lte=created_at).exclude(
            created_at=created_at, id__gte=game_id
        )
    return list(games.order_by("-created_at", "-id").values_list("id", flat=True)[:limit])


def _invited(account_id: UUID | None) -> Q:
    return Q(invited_ids__contains=[account_id]) if account_id else Q(pk__in=[])
