"""Send reports, and list and close them for staff."""

from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Account
from accounts.user_content import Content, reportables
from config.sql import lock_rows
from games.moderation.models import Report
from games.moderation.refusals import Refused
from games.services import access, reading


class Named(NamedTuple):
    """The thing that a report names, such as a contest, and the share code sent with it."""

    field: str
    value: str
    share_code: str = ""


def send(
    reporter_id: UUID,
    player_id: UUID | None,
    reason: str,
    game_id: UUID | None = None,
    note: str = "",
    named: Named | None = None,
) -> Report:
    """Store a report. Without `player_id`, it is about the owner of the thing that it names."""
    report = Report(reporter_id=reporter_id, reason=reason, game_id=game_id, note=note)
    if named:
        content = _find(named, reporter_id)
        report.content_field = named.field
        report.content_id, player_id = content.id, player_id or content.owner_id
        if content.owner_id in (player_id, None):  # The name is erased with the reported player.
            report.content_name = content.name
    if player_id is None:
        raise Refused("required", _("Name the player, or something that has an owner."), "player")
    if player_id == reporter_id:
        raise Refused("oneself", _("You cannot report yourself."), "player")
    if game_id:
        stored = reading.load(game_id)
        if not (stored and access.is_visible(stored.game, reporter_id)):
            raise Refused("unknown_game", _("No game that you can see has this id."), "game_id")
    report.player_id = player_id
    report.save()
    return report


def _find(named: Named, reporter_id: UUID) -> Content:
    kind = reportables()[named.field]
    if content := kind.find(named.value, reporter_id, named.share_code):
        return content
    detail = _(kind.missing)
    raise Refused(f"unknown_{kind.model._meta.model_name}", detail, named.field)


def queue(staff_id: UUID | None) -> QuerySet[Report]:
    """Return the reports that this member of staff may see, or for None those that a key may.

    Staff can be reported too, and must not learn by whom, so reports about them are left out. Any
    of them might hold a key, so a key sees no report about staff.
    """
    about_staff = Q(player__is_staff=True) | Q(player__is_superuser=True)
    others = Report.objects.exclude(Q(player_id=staff_id) if staff_id else about_staff)
    return others.select_related("reporter", "player", "closed_by")


@transaction.atomic
def set_status(
    reports: QuerySet[Report], status: str, staff_id: UUID | None, key_name: str = ""
) -> int:
    """Set the reports' status, and return how many changed.

    Closing a closed report again does not change who closed it.
    """
    lock_rows(
        Account.objects.filter(id__in=[staff_id])
    )  # `closed_by` refers to it, so it is first.
    is_closed = status == Report.Status.CLOSED
    return lock_rows(reports.exclude(status=status)).update(
        status=status,
        closed_by_id=staff_id if is_closed else None,
        closed_by_key=key_name if is_closed else "",
        closed_at=timezone.now() if is_closed else None,
    )
