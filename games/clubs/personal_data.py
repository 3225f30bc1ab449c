from collections.abc import Collection, Iterator
from uuid import UUID

from msgspec.structs import replace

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
from games.clubs import access, founding, membership, merges, names
from games.clubs.api import answers, presenter
from games.clubs.models import NEUTRAL_NAME, Club, Member, Place

PLACES_PER_CHUNK = 500


@exports("clubs", answers.ClubMembership)
def _clubs(me: Caller) -> Iterator[answers.ClubMembership]:
    own = list(Member.objects.filter(account=me.pk).select_related("club").order_by("joined_at"))
    shown = presenter.members(member.id for member in own)
    for member in own:
        # Someone who has left a club is no longer shown what is in it.
        club = None if member.left_at else presenter.clubs([member.club], me.pk)[0]
        row = replace(shown[member.id], name=member.name or me.username)
        yield answers.ClubMembership(member.club_id, club, row)


@exports_to_staff("clubs")
def _clubs_for_staff(player: Caller) -> Iterator[answers.ClubMembership]:
    for row in _clubs(player):
        yield replace(row, club=row.club and replace(row.club, share_code=None))


@exports("club_places", answers.OwnClubPlace)
def _places(me: Caller) -> Iterator[answers.OwnClubPlace]:
    own = Place.objects.filter(member__account=me.pk).select_related("result").order_by("id")
    last = 0
    while places := list(own.filter(id__gt=last)[:PLACES_PER_CHUNK]):
        yield from map(answers.OwnClubPlace.of, places)
        last = places[-1].pk


@takes_over
def _take_over(guest: Account, account: Account) -> None:
    merges.take_over(guest.id, account.id)


@erases
def _erase(account: Account) -> None:
    """Take the account out of its clubs, and erase its names there.

    Its places stay, as they do on the leaderboards. A club goes to a new owner, and is deleted if
    nobody with an account is left in it.
    """
    own = Member.objects.filter(account=account)
    access.lock(own.values_list("club", flat=True))
    if account.is_banned:  # The ban hides what they wrote, and that must not come back.
        Club.objects.filter(author__in=own).update(name=NEUTRAL_NAME, description="")
    for member in own.select_related("club"):
        member.name = ""
        membership.depart(member)
        names.forget_answers(member.club_id, member.id)
        if not membership.keep_an_owner(member.club):
            founding.delete(member.club)


@keeps_guests
def _keep(guest_ids: Collection[UUID]) -> set[UUID]:
    return named_in(Member.objects.all(), "account", guest_ids)
