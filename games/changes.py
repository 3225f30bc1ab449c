"""The change log's types for games."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Self
from uuid import UUID

from msgspec import Struct

from accounts import external_ids
from config.changes.types import ChangeType
from games.engine.events import Source
from games.engine.state import Game
from games.models import Scorecard, metadata


class GameChange(Struct):
    game_id: UUID


class SeatResult(Struct):
    """How one seat ended. `counted` is as it was then, and a later void does not alter it."""

    seat: int
    account_id: UUID | None
    total: int
    rank: int | None
    counted: bool
    external_id: str | None = None


class GameEnd(Struct):
    game_id: UUID
    ruleset: str
    status: str
    end_reason: str | None
    ended_at: datetime | None
    source: Source | None
    seats: list[SeatResult]
    metadata: dict[str, Any] | None = None

    @classmethod
    def of(cls, game: Game, cards: Sequence[Scorecard]) -> Self:
        seats = [SeatResult(c.seat, c.account_id, c.total, c.rank, c.counted) for c in cards]
        return cls(
            game.id,
            game.ruleset_id,
            game.status,
            game.end_reason,
            game.ended_at,
            game.source,
            seats,
        )


def _add_erasable_fields(ends: Sequence[GameEnd]) -> None:
    seats = [seat for end in ends for seat in end.seats]
    external = external_ids.of({seat.account_id for seat in seats if seat.account_id})
    noted = metadata.of_games(end.game_id for end in ends)
    for seat in seats:
        seat.external_id = external.get(seat.account_id) if seat.account_id else None
    for end in ends:
        end.metadata = noted.get(end.game_id)


GAME_ENDED = ChangeType("game.ended", GameEnd, _add_erasable_fields)
GAME_VOIDED = ChangeType("game.voided", GameChange)
GAME_UNVOIDED = ChangeType("game.unvoided", GameChange)
