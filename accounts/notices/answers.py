from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet
from msgspec import Struct

from accounts import news
from accounts.api.answers import EXAMPLE_PLAYER, EXAMPLE_TIME, Player
from accounts.models import Account
from accounts.notices import models
from accounts.preferences import NoticeKind
from accounts.privacy import Place, Viewer, reveal
from config import languages


class Notice(Place):
    """`player` is whoever caused it, or in a game an opponent.

    `reason` is null, or says why: `cancelled` on a `game_ended` or `contest_ended`, and `rematch`
    or `arranged` on an `invited`. Treat a reason that you do not know as null.

    `club_id` and `bracket_id` are set on a `match_ready` and a `match_needs_admin`.
    """

    id: str
    kind: NoticeKind
    at: datetime
    read: bool
    game_id: UUID | None
    contest_id: UUID | None
    player: Player | None
    reason: str | None = None
    contest_name: str | None = None
    club_id: UUID | None = None
    bracket_id: UUID | None = None

    def shows(self, player: Player, viewer: Viewer) -> bool:
        """Name a player who came to the viewer, or who shares their game or club.

        A declined or cancelled game may name one who was only invited, and a contest is no table.
        """
        never_met = self.kind is NoticeKind.DECLINED or self.reason == news.Reason.CANCELLED
        return not never_met and self.contest_id is None

    @classmethod
    def each_of(cls, notices: QuerySet[models.Notice], limit: int | None = None) -> list["Notice"]:
        found = []
        for row in notices.select_related("player")[:limit]:
            notice = cls(
                id=str(row.id),
                kind=NoticeKind(row.kind),
                at=row.at,
                read=row.read,
                game_id=row.game_id,
                contest_id=row.contest_id,
                player=_player(row.player) if row.player else None,
                reason=row.reason,
                club_id=row.club_id,
                bracket_id=row.bracket_id,
            )
            reveal(notice, Viewer(row.account_id))  # Here, because it may be streamed or pushed.
            found.append(notice)
        _name_contests(found)
        return found


def language_of(account: Account) -> dict[str, str]:
    """Return the field that tells a device or a relay in which language to word a notice.

    It is left out until the account has chosen a language, so the device's own then applies.
    """
    if not account.language:
        return {}
    return {"language": languages.closest(account.language) or languages.ENGLISH}


def _name_contests(notices: list[Notice]) -> None:
    if contest_ids := {notice.contest_id for notice in notices if notice.contest_id}:
        for names in news.contest_names_sought.ask(contest_ids=contest_ids):
            for notice in notices:
                notice.contest_name = names.get(notice.contest_id)


def _player(account: Account) -> Player:
    return Player(account.id, account.username).loaded(account.shown_display_name, account.profile)


class NoticePage(Struct):
    """`unread` counts those of all pages."""

    results: Sequence[Notice]
    next: str | None
    unread: int


class PushKey(Struct):
    """The `applicationServerKey` to subscribe with, in base64url."""

    key: str


class PushDevice(Struct):
    """The push subscription of one of `devices`."""

    device_id: UUID
    endpoint: str
    created_at: datetime


EXAMPLE_NOTICE = Notice(
    id="4711",
    kind=NoticeKind.YOUR_TURN,
    at=EXAMPLE_TIME,
    read=False,
    game_id=UUID("3f6b1c9e-2d47-4a80-b5e3-7c0a9d18f642"),
    contest_id=None,
    player=EXAMPLE_PLAYER,
)
EXAMPLE_KEY = (
    "BK6AW3zOaPRR_N0Wlqyf8hkQwqIxOldSpvrA764NYl1EWYhCTkHMN0gloalAspOWxdp870BM-ycdUNnCw89KZZw"
)
