"""Find the game notices that the player no longer needs to act on."""

from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.news import Reason
from accounts.notices.models import Notice
from accounts.preferences import NoticeKind
from games.engine.events import CategoryScored, DiceRolled
from games.engine.terms import Status
from games.models import Event, Game


def answered(unread: QuerySet[Notice], account_id: UUID, **_: Any) -> QuerySet[Notice]:
    """Return those of the unread notices that no longer need action.

    A `your_turn` notice is done once the player has rolled or is no longer on turn. An `invited`
    notice is done once the seat is no longer held for them. A cancellation is never news to
    someone who was only invited: it just withdraws the invitation. A `turn_reminder` is done once
    its turn is over.
    """
    game = Game.objects.filter(id=OuterRef("game_id"))
    is_on_turn = Exists(game.filter(turn_account_id=account_id))
    is_held = Exists(game.filter(status=Status.WAITING, invited_ids__contains=[account_id]))
    is_seated = Exists(game.filter(player_ids__contains=[account_id]))
    since = Event.objects.filter(game_id=OuterRef("game_id"), seq__gt=OuterRef("game_version"))
    has_rolled = Exists(since.filter(type=DiceRolled.type))
    has_scored = Exists(since.filter(type=CategoryScored.type))
    # Postgres skips the game's lookup only after a condition that is false. So the kind comes
    # first, and a missing reason is ruled out, since comparing with it would give NULL.
    was_cancelled = Q(reason__isnull=False, reason=Reason.CANCELLED)
    return unread.filter(
        Q(kind=NoticeKind.YOUR_TURN) & (~is_on_turn | has_rolled)
        | Q(kind=NoticeKind.TURN_REMINDER) & (~is_on_turn | has_scored)
        | Q(kind=NoticeKind.INVITED) & ~is_held
        | Q(kind=NoticeKind.GAME_ENDED) & was_cancelled & ~is_seated
    )
