"""What a sheet's owner does: create it, edit its details, and delete it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _
from msgspec import UNSET, UnsetType

from accounts.models import Account
from accounts.names import person_key
from accounts.preferences import ProfileVisibility
from config.api.idempotency import Key
from config.api.problems import Problem, invalid
from config.sql import lock_rows
from games.rules import RULESETS
from games.rules.document import Rules
from games.rules.ruleset import Ruleset
from games.services.creation import new_share_code
from games.sheets import access, links, models, names, playing, writing
from games.sheets.access import Visitor
from games.sheets.engine.commands import Edit
from games.sheets.engine.decide import decide
from games.sheets.engine.events import SheetCreated
from games.sheets.reading import Player, Stored
from games.sheets.writing import Author, NewSheet

MAX_SHEETS = 5000


class PlayerPlan(NamedTuple):
    """A player's new name and link. What is unset stays as it is, and None ends a link."""

    number: int
    name: str | UnsetType = UNSET
    account_id: UUID | UnsetType | None = UNSET


@transaction.atomic
def create(
    owner_id: UUID,
    ruleset: Ruleset,
    plans: Sequence[PlayerPlan],
    played_at: datetime,
    note: str = "",
    key: Key | None = None,
) -> Stored:
    # The lock on the owner also makes a concurrent retry wait for the first try.
    accounts = links.lock_linkable(owner_id, _accounts_in(plans))
    owner = Visitor(owner_id)
    if key and (answered := playing.first_answer(key, owner)):
        return answered
    require_room(owner_id, 1)
    players = [models.Player(number=plan.number) for plan in plans]
    _apply(plans, players, accounts)
    row = models.Sheet(owner_id=owner_id, played_at=played_at, note=note)
    fact = SheetCreated(ruleset.id, len(players), house_rules(ruleset))
    writing.create([NewSheet(row, players, fact)], Author(owner_id, key))
    return access.visible_sheet(row.id, owner)


@transaction.atomic
def edit(
    stored: Stored,
    plans: Sequence[PlayerPlan],
    details: dict[str, Any],
    new_codes: bool = False,
    expected_version: int | None = None,
) -> Stored:
    """Change the players, the codes, or `details` (the note and the date), as the owner."""
    owner = Visitor(stored.owner_id)
    # A link that exists may stay, even if the two are no longer friends.
    added = [each for each in _accounts_in(plans) if not stored.player_of(each)]
    # Lock the linked accounts too, since a player's row may come to refer to one.
    linked = [each.account_id for each in stored.players]
    lock_rows(Account.objects.filter(id__in=[stored.owner_id, *added, *linked]))
    links.lock_linkable(stored.owner_id, added)
    row = lock_rows(models.Sheet.objects.filter(id=stored.id))
    before, stored = stored, access.visible_sheet(stored.id, owner)
    if [each.account_id for each in stored.players] != [each.account_id for each in before.players]:
        raise playing.busy()  # The wrong accounts are locked, so start again.
    playing.require_version(stored, expected_version)

    players = list(models.Player.objects.filter(sheet=stored.id).order_by("number"))
    _apply(plans, players, Account.objects.in_bulk([*added, *filter(None, linked)]))
    changed = [new for new, old in zip(players, stored.players, strict=True) if _differs(new, old)]
    details = {name: value for name, value in details.items() if value != getattr(stored, name)}
    others = {"players": changed, "codes": new_codes}
    fields = (*details, *(name for name, is_changed in others.items() if is_changed))
    if not fields:
        return stored
    decide(stored.state, Edit(fields), by_owner=True)
    if new_codes:
        details |= {"share_code": new_share_code(), "edit_code": new_share_code()}
    writing.note_edit([stored.id], fields, Author(stored.owner_id))
    if details:
        row.update(**details)
    models.Player.objects.bulk_update(changed, ["name", "account", "former_account"])
    return access.visible_sheet(stored.id, owner)


@transaction.atomic
def leave(stored: Stored, account_id: UUID, expected_version: int | None = None) -> Stored:
    """End a player's own link, and return the sheet as they leave it."""
    lock_rows(Account.objects.filter(id__in=[account_id, stored.owner_id]))
    lock_rows(models.Sheet.objects.filter(id=stored.id))
    playing.require_version(access.visible_sheet(stored.id, Visitor(account_id)), expected_version)
    mine = models.Player.objects.filter(sheet=stored.id, account=account_id)
    links.unlink(mine, Author(account_id))
    return access.visible_sheet(stored.id, Visitor(stored.owner_id))


@transaction.atomic
def delete(stored: Stored) -> None:
    writing.delete(models.Sheet.objects.filter(id=stored.id))


def require_room(owner_id: UUID, more: int) -> None:
    """Raise a 409 if the account cannot keep this many more sheets. Lock the account first."""
    kept = models.Sheet.objects.filter(owner=owner_id).count()
    if kept + more > MAX_SHEETS:
        # Translators: {kept} is the number of sheets.
        detail = _(
            "An account keeps up to {most} sheets. You have {kept}; delete some first."
        ).format(most=MAX_SHEETS, kept=kept)
        raise Problem(409, "too_many_sheets", detail)


def house_rules(ruleset: Ruleset) -> Rules | None:
    """Return the rules that a sheet's first event must record."""
    return None if ruleset.id in RULESETS else ruleset.rules


def _accounts_in(plans: Sequence[PlayerPlan]) -> list[UUID]:
    return [plan.account_id for plan in plans if isinstance(plan.account_id, UUID)]


def _apply(
    plans: Sequence[PlayerPlan], players: Sequence[models.Player], accounts: dict[UUID, Account]
) -> None:
    """Change the players in memory, and raise a 400 if two of them would then be the same."""

    def username(player: models.Player) -> str | None:
        return accounts[player.account_id].username if player.account_id else None

    for place, plan in enumerate(plans):
        if plan.number > len(players):
            detail = _("Send a player's number, from 1 to {last}.").format(last=len(players))
            raise invalid(f"players.{place}.number", detail)
        player = players[plan.number - 1]
        if plan.account_id is None and player.account_id:
            if accounts[player.account_id].profile == ProfileVisibility.PUBLIC:
                player.name = player.name or username(player) or ""
            player.former_account_id, player.account_id = player.account_id, None
        elif isinstance(plan.account_id, UUID):
            player.former_account_id, player.account_id = None, plan.account_id
        if plan.name is not UNSET and plan.name != player.name:
            player.name, player.former_account_id = plan.name, None

    keys = [person_key(names.shown(each.number, each.name, username(each))) for each in players]
    linked = [each.account_id for each in players]
    for place, plan in reversed(list(enumerate(plans))):
        if linked[plan.number - 1] and linked.count(linked[plan.number - 1]) > 1:
            detail = _("This account is on the sheet twice.")
            raise invalid(f"players.{place}.account", detail, "duplicate")
        if plan.account_id is not None and keys.count(keys[plan.number - 1]) > 1:
            detail = _("Two players have this name; add a letter to tell them apart.")
            raise invalid(f"players.{place}.name", detail, "duplicate")


def _differs(new: models.Player, old: Player) -> bool:
    return (new.name, new.account_id) != (old.name, old.account_id)
