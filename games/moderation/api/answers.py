"""Response bodies of the moderation routes."""

from datetime import datetime
from typing import TYPE_CHECKING, Self
from uuid import UUID

from msgspec import Struct, defstruct
from msgspec.structs import asdict

from accounts.api.answers import EXAMPLE_PLAYER, EXAMPLE_TIME, Player
from accounts.models import Account
from accounts.user_content import reportables
from games.moderation import models

if TYPE_CHECKING:
    _WithContentFields = Struct
else:
    # Each kind of thing that can be reported adds its field, such as `contest_id`.
    _WithContentFields = defstruct(
        "WithContentFields", [(field, str | None, None) for field in reportables()], kw_only=True
    )


class SentReport(_WithContentFields, kw_only=True):
    """A report as its sender sees it. `status` is `open` or `closed`."""

    id: UUID
    player: Player
    reason: str
    game_id: UUID | None
    note: str
    status: str
    created_at: datetime

    @staticmethod
    def of(report: models.Report) -> "SentReport":
        is_named = report.content_field in reportables()
        return SentReport(
            **({report.content_field: report.content_id} if is_named else {}),
            id=report.id,
            player=_player(report.player),
            reason=report.reason,
            game_id=report.game_id,
            note=report.note,
            status=report.status,
            created_at=report.created_at,
        )


class Report(SentReport, kw_only=True):
    """A report as staff see it. If a key closed it, `closed_by_key` has the key's name."""

    reporter: Player
    closed_by: Player | None
    closed_by_key: str | None = None
    closed_at: datetime | None

    @staticmethod
    def of(report: models.Report) -> "Report":
        return Report(
            **asdict(SentReport.of(report)),
            reporter=_player(report.reporter),
            closed_by=_player(report.closed_by) if report.closed_by else None,
            closed_by_key=report.closed_by_key or None,
            closed_at=report.closed_at,
        )


class Sanction(Struct, kw_only=True):
    """A `ban` or an `unrank` of a `player`, or a `void` of a game.

    It is in force while `lifted_at` is null. `created_by` is null for the ban of an account that
    was deactivated before sanctions were recorded. If a key acted, `created_by` or
    `lifted_by` is null, and `created_by_key` or `lifted_by_key` has the key's name.
    """

    id: UUID
    kind: str
    player: Player | None
    game_id: UUID | None
    reason: str
    created_by: Player | None
    created_at: datetime
    lifted_by: Player | None
    lifted_at: datetime | None
    created_by_key: str | None = None
    lifted_by_key: str | None = None

    @classmethod
    def of(cls, sanction: models.Sanction) -> Self:
        return cls(
            id=sanction.id,
            kind=sanction.kind,
            player=_player(sanction.player) if sanction.player else None,
            game_id=sanction.game_id,
            reason=sanction.reason,
            created_by=_player(sanction.created_by) if sanction.created_by else None,
            created_at=sanction.created_at,
            lifted_by=_player(sanction.lifted_by) if sanction.lifted_by else None,
            lifted_at=sanction.lifted_at,
            created_by_key=sanction.created_by_key or None,
            lifted_by_key=sanction.lifted_by_key or None,
        )


def _player(account: Account) -> Player:
    return Player(account.id, account.username)


_MAL = Player(UUID("b41c7d02-8e5f-4a36-9c1d-2f6e0a7b3c58"), "mal")

EXAMPLE_SENT_REPORT = SentReport(
    id=UUID("6d0e4f7a-1b2c-4d38-a5e9-7c3b8f1a0d24"),
    player=_MAL,
    reason="cheating",
    game_id=None,
    note="Every opponent resigns in round 2.",
    status="open",
    created_at=EXAMPLE_TIME,
)
EXAMPLE_REPORT = Report(
    **asdict(EXAMPLE_SENT_REPORT), reporter=EXAMPLE_PLAYER, closed_by=None, closed_at=None
)
EXAMPLE_SANCTION = Sanction(
    id=UUID("92a5c3e8-4f10-47b6-8d2a-5e1c9b7f6a03"),
    kind="unrank",
    player=_MAL,
    game_id=None,
    reason="Wins fed by their own accounts.",
    created_by=EXAMPLE_PLAYER,
    created_at=EXAMPLE_TIME,
    lifted_by=None,
    lifted_at=None,
)
