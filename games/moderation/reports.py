"""Send reports, and list and close them for staff."""

from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from games.moderation.models import Report
from games.moderation.refusals import Refused
from games.services import access, reading


def send(
    reporter_id: UUID, player_id: UUID, reason: str, game_id: UUID | None = None, note: str = ""
) -> Report:
    if player_id == reporter_id:
        raise Refused("oneself", "You cannot report yourself.", "player")
    if game_id:
        stored = reading.load(game_id)
        if not (stored and access.is_visible(stored.game, reporter_id)):
            raise Refused("unknown_game", "No game that you can see has this id.", "game_id")
    return Report.objects.create(
        reporter_id=reporter_id, player_id=player_id, reason=reason, game_id=game_id, note=note
    )


def queue(staff_id: UUID) -> QuerySet[Report]:
    """Return the reports that this member of staff may see.

    Staff can be reported too, and must not learn by whom, so reports about them are left out.
    """
    others = Report.objects.exclude(player_id=staff_id)
    return others.select_related("reporter", "player", "closed_by")


def set_status(reports: QuerySet[Report], status: str, staff_id: UUID) -> int:
    """Set the reports' status, and return how many changed.

    Closing a closed report again does not change who closed it.
    """
    is_closed = status == Report.Status.CLOSED
    return reports.exclude(status=status).update(
        status=status,
        closed_by_id=staff_id if is_closed else None,
        closed_at=timezone.now() if is_closed else None,
    )
