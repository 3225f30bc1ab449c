"""Show keys the metadata of games, and let them replace it."""

from uuid import UUID

from msgspec.structs import replace
from rest_framework.request import Request
from rest_framework.response import Response

from config.api.metadata import EXAMPLE, SCHEMA, Metadata
from config.api.schema import operation
from config.api.scopes import SEES_METADATA, KeyScope, calling_key, key_or_none
from config.api.throttling import limit
from games.api import answers
from games.api.base import GameView
from games.services import access, metadata


def with_metadata(request: Request, games: list[answers.Game]) -> list[answers.Game]:
    """Add each game's `metadata`, if the request is from a key that may see it."""
    key = key_or_none(request)
    if key is None or not key.meets(SEES_METADATA):
        return games
    found = metadata.of_games([game.id for game in games])
    return [replace(game, metadata=found.get(game.id)) for game in games]


class GameMetadataView(GameView):
    public_methods = frozenset()
    scopes = {"PUT": [KeyScope.PLAYERS]}
    throttle_classes = [limit("key_write", per_account=True, on="PUT")]

    @operation(
        "set_game_metadata",
        "Replace a game's metadata (keys only)",
        body=Metadata,
        answer=SCHEMA,
        example=EXAMPLE,
    )
    def put(self, request: Request, id: UUID) -> Response:
        """The body is the metadata itself. The game's `version` does not change."""
        calling_key(request)
        access.unsealed_game(id)
        metadata.replace(id, given := Metadata.read(request))
        return Response(given)
