"""Impose and lift sanctions. The API and the admin both use this module."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import services as accounts
from accounts.authentication import require_not_staff
from accounts.models import Account
from config.sql import lock, lock_rows
from games.engine.terms import ResignReason
from games.moderation.models import Sanction
from games.moderation.refusals import Refused
from games.services import evictions, exclusions, reading

Kind = Sanction.Kind


def in_force() -> QuerySet[Sanction]:
    return Sanction.objects.filter(lifted_at=None)


@transaction.atomic
def impose(sanction: Sanction) -> Sanction:
    check(sanction)
    sanction.save()
    if sanction.kind == Kind.BAN and sanction.player_id:
        accounts.deactivate(sanction.player_id)
        evictions.queue_eviction(sanction.player_id, ResignReason.BANNED)
    _tell_the_core(sanction)
    return sanction


def check(sanction: Sanction) -> None:
    """Raise `Refused` if the sanction cannot be imposed.

    This takes the sanctions lock, so the result holds until the caller's transaction ends.
    """
    _take_turn(sanction.created_by_id, sanction.player_id, sanction.created_by_key)
    subjects = {"player": sanction.player_id, "game_id": sanction.game_id}
    needed, other = ("game_id", "player") if sanction.kind == Kind.VOID else ("player", "game_id")
    if not subjects[needed]:
        # Translators: {kind} is a code, such as ban, and "this" is a field of the request.
        raise Refused(
            "required",
            _("A sanction of kind {kind} needs this.").format(kind=sanction.kind),
            needed,
        )
    if subjects[other]:
        # Translators: {kind} is a code, such as ban.
        raise Refused(
            "invalid",
            _("Leave this out of a sanction of kind {kind}.").format(kind=sanction.kind),
            other,
        )
    if sanction.player_id and sanction.player_id == sanction.created_by_id:
        raise Refused("oneself", _("You cannot sanction yourself."), "player")
    if sanction.game_id and not reading.load(sanction.game_id):
        raise Refused("unknown_game", _("No game has this id."), "game_id")
    if same := in_force().filter(kind=sanction.kind, **subjects).first():
        # Translators: "This" is a sanction, and {same} is the kind and id of the one in force.
        raise Refused(
            "already_sanctioned", _("This is in force already, as {same}.").format(same=same)
        )


@transaction.atomic
def lift(sanction: Sanction, staff_id: UUID | None, key_name: str = "") -> None:
    """Lift a sanction, for a member of staff or else for the key with this name."""
    _take_turn(staff_id, sanction.player_id, key_name)
    if staff_id and sanction.player_id == staff_id:
        raise Refused("oneself", _("Only other staff can lift a sanction on you."))
    standing = in_force().filter(id=sanction.id)
    if not standing.update(lifted_by_id=staff_id, lifted_by_key=key_name, lifted_at=timezone.now()):
        raise Refused("already_lifted", _("This sanction has been lifted already."))
    if sanction.kind == Kind.BAN and sanction.player_id:
        Account.objects.filter(id=sanction.player_id, deleted_at=None).update(is_active=True)
    _tell_the_core(sanction)


def _take_turn(staff_id: UUID | None, player_id: UUID | None, key_name: str) -> None:
    """Lock both accounts, take the sanctions lock, and check that the member of staff is active.

    Without this, two staff who ban each other at the same moment could leave the site with none.
    For the same reason, a key may not act on staff at all.
    """
    lock_rows(Account.objects.filter(id__in=[staff_id, player_id]))
    lock("sanctions")
    if key_name:
        for player in Account.objects.filter(id__in=[player_id]):
            require_not_staff(player)
    elif not Account.objects.filter(pk=staff_id or UUID(int=0), is_active=True).exists():
        raise Refused("account_closed", _("Your own account has just been closed."))


def _tell_the_core(sanction: Sanction) -> None:
    # A player stays unranked while either a ban or an unranking is in force.
    is_clear = not in_force().filter(player=sanction.player_id, game_id=sanction.game_id).exists()
    if sanction.game_id:
        exclusions.set_counted(sanction.game_id, is_clear)
    if sanction.player_id:
        exclusions.set_ranked(sanction.player_id, is_clear)
