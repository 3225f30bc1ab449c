"""Found a club, change its settings, and delete it."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.authentication import lock_account
from config.api.problems import Problem
from config.api.throttling import count
from games.clubs import names
from games.clubs.access import Visit
from games.clubs.brackets import organizing
from games.clubs.models import NEUTRAL_NAME, Club, Member, Role
from games.services.creation import new_share_code

MAX_CLUBS = 50  # that one account is in

_TEXTS = ("name", "description")


@transaction.atomic
def found(account_id: UUID, **settings: Any) -> Club:
    if lock_account(account_id).is_guest:
        raise Problem(403, "full_account_needed", _("Guests cannot found a club; sign up first."))
    require_room_for_another(account_id)
    club = Club(share_code=new_share_code(), **settings)
    for field in _TEXTS:
        names.check(field, getattr(club, field), club, account_id)
    count("club", str(account_id))  # Counted last, so that a refused request is free.
    club.author = Member(club=club, account_id=account_id, role=Role.OWNER)
    club.author.save(force_insert=True)  # The foreign keys are checked at the commit.
    club.save(force_insert=True)
    return club


def require_room_for_another(account_id: UUID) -> None:
    if Member.objects.staying().filter(account=account_id).count() >= MAX_CLUBS:
        detail = _("You are in {most} clubs, which is the most; leave one first.").format(
            most=MAX_CLUBS
        )
        raise Problem(409, "too_many_clubs", detail)


def change(visit: Visit, **settings: Any) -> None:
    club, was_public = visit.club, visit.club.is_public
    if club.has_banned_author and any(field in settings for field in _TEXTS):
        club.name, club.description = "", ""  # The new author takes over none of the hidden text.
        settings.setdefault("name", NEUTRAL_NAME)
    new_texts = [f for f in _TEXTS if settings.get(f, getattr(club, f)) != getattr(club, f)]
    for field, value in settings.items():
        setattr(club, field, value)
    # A public club's texts have stricter rules, so check them all when a club goes public.
    for field in _TEXTS if club.is_public and not was_public else new_texts:
        names.check(field, getattr(club, field), club, visit.viewer)
    if new_texts:
        club.author = visit.me
    club.save()


def renew_code(club: Club) -> None:
    club.share_code = new_share_code()
    club.save(update_fields=["share_code"])


def delete(club: Club) -> None:
    """Delete a locked club with all that is in it. Its games, sheets and contests stay."""
    organizing.cancel_lobbies(club.brackets.all())
    names.forget_answers(club.id)
    club.delete()
