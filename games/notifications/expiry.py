"""Work out until when a game's notice is worth pushing."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone

from accounts.notices.models import Notice
from accounts.preferences import NoticeKind
from games.engine.terms import Status
from games.models import Game

# A turn or a lobby that is still open at its deadline may be about to get more time.
_GRACE = timedelta(seconds=5)
_OF_A_TURN = (NoticeKind.YOUR_TURN, NoticeKind.TURN_REMINDER)


def expiries(notice_ids: Collection[int], **_: Any) -> dict[int, datetime]:
    """Return when each notice stops being true, leaving out those that have no such time."""
    kinds = [*_OF_A_TURN, NoticeKind.INVITED, NoticeKind.GAME_STARTED]
    notices = Notice.objects.filter(id__in=notice_ids, kind__in=kinds)
    games = Game.objects.defer("state").in_bulk({notice.game_id for notice in notices})
    now, found = timezone.now(), {}
    for notice in notices:
        if notice.game_id not in games:
            continue
        game = games[notice.game_id]
        if not _is_still_true(notice, game):
            found[notice.id] = now
        elif game.deadline and notice.kind != NoticeKind.GAME_STARTED:
            found[notice.id] = max(game.deadline, now + _GRACE)
    return found


def _is_still_true(notice: Notice, game: Game) -> bool:
    if notice.kind in _OF_A_TURN:
        return game.turn_account_id == notice.account_id
    if notice.kind == NoticeKind.INVITED:
        return game.status == Status.WAITING and notice.account_id in game.invited_ids
    return game.ended_at is None
