"""The reader of sheets' results."""

from collections.abc import Collection, Sequence
from uuid import UUID

from django.db.models import QuerySet

from config.models import Change
from games.services import results
from games.services.results import Finisher, Outcome, Preview, ResultStatus
from games.sheets import models, reading
from games.sheets.changes import SHEET_CHANGED, SHEET_DELETED
from games.sheets.engine.state import SheetStatus


def _read(sheet_ids: Collection[UUID], accounts: Collection[UUID]) -> dict[UUID, Outcome]:
    return {stored.id: _outcome(stored) for stored in reading.load_many(sheet_ids)}


def _outcome(stored: reading.Stored) -> Outcome:
    state = stored.state
    is_finished = state.status is SheetStatus.FINISHED
    return Outcome(
        status=ResultStatus.COUNTED if is_finished else ResultStatus.PENDING,
        ruleset=state.ruleset_id,
        played_at=stored.played_at,
        is_public=False,
        finishers=[
            Finisher(
                account_id=player.account_id,
                total=total,
                rank=rank or 0,
                scores=[total],
                number=player.number,
                key=str(player.number),
                name=player.name or player.username or "",
            )
            for player, total, rank in zip(stored.players, state.totals, state.ranks, strict=True)
        ],
    )


def _preview(sheet_ids: Collection[UUID], viewer: UUID | None) -> dict[UUID, Preview]:
    return {pk: Preview(is_visible=True) for pk in _own(viewer, sheet_ids)} if viewer else {}


def _played_by(account_id: UUID) -> QuerySet[models.Player, UUID]:
    return models.Player.objects.filter(account=account_id).values_list("sheet", flat=True)


def _own(account_id: UUID, sheet_ids: Collection[UUID]) -> QuerySet[models.Sheet, UUID]:
    return reading.mine(account_id).filter(id__in=sheet_ids).values_list("id", flat=True)


def _changed(changes: Sequence[Change]) -> list[UUID]:
    return results.subjects(changes, SHEET_CHANGED.name, SHEET_DELETED.name)


results.register(
    results.Reader(
        kind="sheet",
        read=_read,
        preview=_preview,
        played_by=_played_by,
        own=_own,
        changed=_changed,
        rests_on_trust=True,
    )
)
