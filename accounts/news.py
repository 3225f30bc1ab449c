"""Let any feature send notices to accounts, without importing the notices feature."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple
from uuid import UUID

from django.dispatch import Signal

from accounts.preferences import NoticeKind
from config.signals import Question

told = Signal()  # Sent with `news`, a sequence of `News` to deliver.
withdrawn = Signal()  # Sent with `news`, one `News` that its account no longer needs to act on.
# Receivers get `contest_ids`, and return a dict from id to name, for notices to show.
contest_names_sought = Question()


class Reason(StrEnum):
    """Say why a notice was sent, where its kind alone would mislead."""

    CANCELLED = "cancelled"  # The game or contest ended before it started.
    REMATCH = "rematch"  # The invitation is to a rematch.
    ARRANGED = "arranged"  # The invitation is from a feature, such as a bracket, and no player.


class News(NamedTuple):
    account_id: UUID
    kind: NoticeKind
    player_id: UUID | None = None
    game_id: UUID | None = None
    game_version: int | None = None
    contest_id: UUID | None = None
    reason: Reason | None = None
    club_id: UUID | None = None
    bracket_id: UUID | None = None


def tell(news: Sequence[News]) -> None:
    """Send the news. Call this in the transaction that causes it, so that it is sent once."""
    if news:
        told.send(None, news=news)


def withdraw(news: News) -> None:
    withdrawn.send(None, news=news)
