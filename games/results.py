"""The reader of games' results."""

from collections.abc import Collection, Sequence
from uuid import UUID

from django.db.models import Q, QuerySet

from config.models import Change
from games.changes import GAME_ENDED, GAME_UNVOIDED, GAME_VOIDED
from games.engine.state import Game, Seat
from games.engine.terms import SeatKind, Status, Visibility
from games.models import Game as GameRow
from games.projections.listing import expecting, playable, seated
from games.services import reading, results
from games.services.results import Finisher, Outcome, Preview, ResultStatus


def _read(game_ids: Collection[UUID], accounts: Collection[UUID]) -> dict[UUID, Outcome]:
    """Leave out the games that never count, such as a contest's, whose total may be secret."""
    games = reading.load_many(game_ids)
    return {stored.game.id: _outcome(stored) for stored in games if stored.game.policy.counts}


def _outcome(stored: reading.Stored) -> Outcome:
    game = stored.game
    if stored.is_void or game.status is Status.ABANDONED:
        status = ResultStatus.VOID
    else:
        status = ResultStatus.COUNTED if game.is_over else ResultStatus.PENDING
    people = [seat for seat in game.seats if seat.kind in (SeatKind.ACCOUNT, SeatKind.LOCAL)]
    return Outcome(
        status=status,
        ruleset=game.ruleset_id,
        played_at=game.ended_at or game.created_at,
        is_public=game.visibility is Visibility.PUBLIC,
        finishers=[_finisher(stored, seat) for seat in people],
    )


def _finisher(stored: reading.Stored, seat: Seat) -> Finisher:
    game = stored.recorded  # A key must not change when its host is merged.
    recorded = game.seat(seat.number)
    is_comparable = seat.has_rolled and not (seat.claimed or game.loaded_dice)
    return Finisher(
        account_id=seat.account_id,
        total=seat.card.total,
        rank=seat.rank or 0,
        scores=[seat.card.total] if is_comparable else [],
        number=seat.number,
        key=_key(game, recorded) if recorded.host_id else "",
    )


def _key(game: Game, seat: Seat) -> str:
    """Name a local seat by its host and its place among theirs, as a start can renumber seats."""
    earlier = sum(each.host_id == seat.host_id for each in game.seats[: seat.number - 1])
    return f"{seat.host_id} {earlier}"


def _preview(game_ids: Collection[UUID], viewer: UUID | None) -> dict[UUID, Preview]:
    visible = playable().filter(Q(visibility=Visibility.PUBLIC) | expecting(viewer))
    ids = visible.filter(id__in=game_ids).values_list("id", flat=True)
    return {pk: Preview(is_visible=True) for pk in ids}


def _played_by(account_id: UUID) -> QuerySet[GameRow, UUID]:
    return playable().filter(seated(account_id)).values_list("id", flat=True)


def _own(account_id: UUID, game_ids: Collection[UUID]) -> QuerySet[GameRow, UUID]:
    return _played_by(account_id).filter(id__in=game_ids)


def _changed(changes: Sequence[Change]) -> list[UUID]:
    return results.subjects(changes, GAME_ENDED.name, GAME_VOIDED.name, GAME_UNVOIDED.name)


results.register(
    results.Reader(
        kind=results.GAME,
        read=_read,
        preview=_preview,
        played_by=_played_by,
        own=_own,
        changed=_changed,
    )
)
