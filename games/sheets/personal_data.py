from collections.abc import Collection, Iterator
from uuid import UUID

from django.db.models import Q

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
from games.sheets import links, models, reading, writing
from games.sheets.access import Access
from games.sheets.api import answers
from games.sheets.api.presenter import present, present_event
from games.sheets.writing import Author


@exports("sheets", answers.SheetRecord)
def _sheets(me: Caller) -> Iterator[answers.SheetRecord]:
    return _records(me, Access.WRITE)


@exports_to_staff("sheets")
def _sheets_for_staff(player: Caller) -> Iterator[answers.SheetRecord]:
    return _records(player, Access.NONE)


def _records(me: Caller, access: Access) -> Iterator[answers.SheetRecord]:
    sheets = reading.latest_first(reading.mine(me.pk), None)
    for chunk in reading.in_chunks(sheets):
        for stored in chunk:
            events = reading.events(stored.id, 0, stored.state.version)
            yield answers.SheetRecord(present(stored, access), list(map(present_event, events)))


@takes_over
def _take_over(guest: Account, account: Account) -> None:
    """Give the account the guest's sheets and columns. Where it has a column, it gets no second."""
    linked = models.Player.objects.filter(account=guest)
    owned = models.Sheet.objects.filter(owner=guest)
    ids = {*owned.values_list("id", flat=True), *linked.values_list("sheet", flat=True)}
    writing.note_edit(ids, ("players",), Author(account.id))
    links.unlink(linked.filter(sheet__players__account=account), Author(account.id))
    owned.update(owner=account)
    linked.update(account=account)
    models.Player.objects.filter(former_account=guest).update(former_account=account)


@erases
def _erase(account: Account) -> None:
    """Delete the account's sheets, and erase its name and link from everyone else's."""
    named = models.Player.objects.filter(Q(account=account) | Q(former_account=account))
    owned = models.Sheet.objects.filter(owner=account)
    ids = [*owned.values_list("id", flat=True), *named.values_list("sheet", flat=True)]
    lock_rows(models.Sheet.objects.filter(id__in=ids))
    writing.delete(owned)
    writing.note_edit(set(named.values_list("sheet", flat=True)), ("players",), Author())
    named.update(name="", account=None, former_account=None)


@keeps_guests
def _keep(guest_ids: Collection[UUID]) -> set[UUID]:
    players = models.Player.objects.all()
    return (
        named_in(models.Sheet.objects.all(), "owner", guest_ids)
        | named_in(players, "account", guest_ids)
        | named_in(players, "former_account", guest_ids)
        | named_in(models.Event.objects.all(), "by", guest_ids)
    )
