"""Merge a guest into a full account."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import services, tokens
from accounts.authentication import signed_out
from accounts.changes import ACCOUNT_MERGED, AccountMerge
from accounts.models import Account, Merge, Token
from accounts.personal_data import TAKEOVERS
from config.api.problems import Problem, invalid

MAX_MERGES = 5


@transaction.atomic
def merge(account_id: UUID, guest_token: str) -> None:
    """Have each app take over the guest's data, and then delete the guest.

    Repeating a merge does nothing, so a client can retry one whose answer was lost.
    """
    digest = tokens.digest(guest_token)
    holder = Token.objects.filter(digest=digest).values_list("account", flat=True)
    both = Account.objects.filter(id__in=[account_id, *holder]).order_by("id")
    locked = both.select_for_update().in_bulk()
    account = locked[account_id]
    if not account.is_active:
        raise signed_out()
    if account.is_guest:
        detail = _("Only a full account can take over a guest. Sign in, or use /me/upgrade.")
        raise Problem(403, "full_account_needed", detail)
    if account.merges.filter(token_digest=digest).exists():
        return
    # Read the token again, since another merge may have used it while this one waited.
    guest = next((locked[pk] for pk in holder.all()), None)
    if guest is None or not guest.is_guest:
        detail = _("This is not the token of a guest, or it has been signed out.")
        raise invalid("guest_token", detail, "unknown_guest")
    if not guest.is_active:
        raise sanctioned()
    if account.merges.count() >= MAX_MERGES:
        raise Problem(
            409,
            "too_many_merges",
            _("An account can take over {most} guests.").format(most=MAX_MERGES),
        )
    Merge.objects.create(guest=guest, account=account, token_digest=digest)
    for take_over in TAKEOVERS:
        take_over(guest, account)
    services.delete(guest.id)
    # The worker releases this once it has moved the guest's ended games.
    ACCOUNT_MERGED.record(AccountMerge(guest.id, account.id), held=True)


def sanctioned() -> Problem:
    return Problem(
        409, "guest_sanctioned", _("This guest is under a sanction, and cannot be merged.")
    )
