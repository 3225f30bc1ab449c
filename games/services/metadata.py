"""Store, read and erase the metadata that keys put on games."""

from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from config.api.metadata import to_text
from config.sql import lock_rows
from games.models import Game, GameMetadata
from games.models.metadata import of_games as of_games
from games.projections import listing


def replace(game_id: UUID, metadata: dict[str, Any]) -> None:
    row = GameMetadata(game_id, to_text(metadata))
    GameMetadata.objects.bulk_create(
        [row], update_conflicts=True, update_fields=["json"], unique_fields=["game_id"]
    )


def about(account_id: UUID, *guest_ids: UUID) -> QuerySet[GameMetadata]:
    """Return the metadata of the games in which the account or these guests have a place."""
    theirs = Game.objects.filter(
        Q(*map(listing.expecting, (account_id, *guest_ids)), _connector=Q.OR)
    )
    return GameMetadata.objects.filter(game_id__in=theirs.values("id"))


def erase(account_id: UUID, *guest_ids: UUID) -> None:
    """Erase the metadata of all the account's games, since any of it may describe the player."""
    lock_rows(about(account_id, *guest_ids)).delete()
