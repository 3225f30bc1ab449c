from collections.abc import Collection
from datetime import datetime
from uuid import UUID

from django.db.models import Q
from msgspec import Struct

from accounts import merging
from accounts.models import Account
from accounts.personal_data import (
    erases,
    exports,
    exports_to_staff,
    keeps_guests,
    named_in,
    takes_over,
)
from accounts.tokens import Caller
from config.sql import lock_rows
from games.moderation.api.answers import SentReport
from games.moderation.models import Report, Sanction


class OwnSanction(Struct):
    """A sanction on your account. It does not name the staff who imposed or lifted it."""

    id: UUID
    kind: str
    reason: str
    created_at: datetime
    lifted_at: datetime | None


@exports("reports", SentReport)
def _reports(me: Caller) -> list[SentReport]:
    """Export the reports that the caller sent.

    Reports about the caller are left out, because a note or a game could identify the reporter.
    """
    sent = Report.objects.filter(reporter_id=me.pk).select_related("player")
    return [SentReport.of(report) for report in sent.order_by("created_at")]


@exports_to_staff("reports")
def _no_reports(player: Caller) -> list[SentReport]:
    """Leave every report out, because one may be about the member of staff who is asking."""
    return []


@exports("sanctions", OwnSanction)
def _sanctions(me: Caller) -> list[OwnSanction]:
    own = Sanction.objects.filter(player_id=me.pk).order_by("created_at")
    return [OwnSanction(*row) for row in own.values_list(*OwnSanction.__struct_fields__)]


@takes_over
def _take_over(guest: Account, account: Account) -> None:
    """Refuse a guest who is under a sanction. Their reports and past sanctions follow them."""
    sanctions = Sanction.objects.filter(player=guest)
    if sanctions.filter(lifted_at=None).exists():
        raise merging.sanctioned()
    sanctions.update(player=account)
    lock_rows(Report.objects.filter(Q(reporter=guest) | Q(player=guest)))
    Report.objects.filter(player=guest).update(player=account)
    Report.objects.filter(reporter=guest).update(reporter=account)


@erases
def _erase(account: Account) -> None:
    """Delete the reports that the account sent, and blank the free text written about it.

    Its sanctions and the reports about it are kept, because its results stay on the leaderboards.
    """
    lock_rows(Report.objects.filter(Q(reporter=account) | Q(player=account)))
    Report.objects.filter(reporter=account).delete()
    Report.objects.filter(player=account).update(note="", content_name="")
    Sanction.objects.filter(player=account).update(reason="")


@keeps_guests
def _keep(guest_ids: Collection[UUID]) -> set[UUID]:
    reports = Report.objects.all()
    return (
        named_in(Sanction.objects.all(), "player", guest_ids)
        | named_in(reports, "player", guest_ids)
        | named_in(reports, "reporter", guest_ids)
    )
