"""Send, read and clear phrases."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Now
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import contact
from accounts.authentication import lock_account
from accounts.models import Account
from accounts.preferences import NoticeKind
from config.api.problems import Problem
from config.sql import delete_in_batches, notify, take_turn
from games.engine.state import Game
from games.phrases.models import SentPhrase

AFTER_THE_END = timedelta(minutes=10)
LIFETIME = timedelta(days=7)
MOST_PER_GAME = 100  # From each player.
CLEARED_AT_ONCE = 2000


def channel(game_id: UUID) -> str:
    return f"phrases {game_id}"


@transaction.atomic
def send(game: Game, account_id: UUID, phrase: str) -> SentPhrase:
    """Store a phrase from one of the game's players."""
    if not game.started_at:
        raise Problem(409, "phrases_closed", _("Phrases can be sent once the game has started."))
    if game.ended_at and timezone.now() >= game.ended_at + AFTER_THE_END:
        raise Problem(409, "phrases_closed", _("This game ended too long ago for phrases."))
    lock_account(account_id)
    # This makes the game's ids commit in order, so a stream cannot pass over a slower sender's.
    take_turn(channel(game.id))
    if in_game(game.id).filter(account_id=account_id).count() >= MOST_PER_GAME:
        detail = _("A player can send {most} phrases in one game.").format(most=MOST_PER_GAME)
        raise Problem(409, "too_many_phrases", detail)
    seat = next(seat.number for seat in game.seats if seat.account_id == account_id)
    notify([channel(game.id)])
    return SentPhrase.objects.create(
        game_id=game.id, account_id=account_id, seat=seat, phrase=phrase
    )


def in_game(game_id: UUID) -> QuerySet[SentPhrase]:
    return SentPhrase.objects.filter(game_id=game_id)


def silenced(viewer: UUID | None, senders: set[UUID]) -> set[UUID]:
    """Return those of the senders whose phrases the viewer does not get."""
    if viewer is None or not (others := senders - {viewer}):
        return set()
    if Account.objects.filter(id=viewer, muted__contains=[NoticeKind.PHRASE]).exists():
        return others
    return contact.kept_from(viewer, others)


def expired() -> QuerySet[SentPhrase]:
    return SentPhrase.objects.filter(at__lte=Now() - LIFETIME)


def clear_expired() -> None:
    delete_in_batches(expired(), CLEARED_AT_ONCE)
