"""Create, read and withdraw quick-match tickets. An account has at most one."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Now
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.authentication import lock_account
from config.api.problems import Problem
from games.matchmaking import history
from games.matchmaking.models import Ticket
from games.projections import fast_games
from games.projections.queries.players import rated_cards

PATIENCE = timedelta(minutes=1)  # A waiting ticket expires this long after it was last put or read.
UNRATED = 0.0  # The same as a new player's starting rating.


def waiting() -> QuerySet[Ticket]:
    return Ticket.objects.filter(game_id=None, expires_at__gt=Now())


def expired() -> QuerySet[Ticket]:
    return Ticket.objects.filter(expires_at__lte=Now())


@transaction.atomic
def put(account_id: UUID, ruleset: str, loaded_dice: bool, turn_seconds: int) -> Ticket:
    """Create or replace the account's ticket.

    If a waiting ticket has the same terms, renew it instead, so that it keeps its place.
    """
    lock_account(account_id)
    _withdraw_if_playing(account_id)
    variant = {"ruleset": ruleset, "loaded_dice": loaded_dice}
    if _renew(_own(account_id).filter(turn_seconds=turn_seconds, **variant)):
        return Ticket.objects.get(account_id=account_id)
    Ticket.objects.filter(account_id=account_id).delete()
    rating = rated_cards(account_id, **variant).values_list("rating", flat=True).first()
    return Ticket.objects.create(
        account_id=account_id,
        turn_seconds=turn_seconds,
        rating=UNRATED if rating is None else rating,
        last_opponents=history.last_opponents(account_id),
        goes_last=history.goes_last(account_id),
        expires_at=timezone.now() + PATIENCE,
        **variant,
    )


def read(account_id: UUID) -> Ticket | None:
    """Return the account's ticket, and renew it if it is still waiting."""
    _withdraw_if_playing(account_id)
    _renew(_own(account_id))
    return _own(account_id).first()


def withdraw(account_id: UUID) -> None:
    Ticket.objects.filter(account_id=account_id, game_id=None).delete()
    if matched := _own(account_id).exclude(game_id=None).first():
        detail = _("You have been matched: play or resign the game {id}.").format(
            id=matched.game_id
        )
        raise Problem(409, "already_matched", detail)


def _withdraw_if_playing(account_id: UUID) -> None:
    """Withdraw a ticket whose player has since started a fast game, ahead of the consumer."""
    own = waiting().filter(account_id=account_id)
    if (ticket := own.first()) and fast_games.has_started_since(account_id, ticket.created_at):
        own.filter(id=ticket.pk).delete()


def _own(account_id: UUID) -> QuerySet[Ticket]:
    return Ticket.objects.filter(account_id=account_id, expires_at__gt=timezone.now())


def _renew(own: QuerySet[Ticket]) -> int:
    return own.filter(game_id=None).update(expires_at=timezone.now() + PATIENCE)
