"""Read how games, score sheets, contests and the like came out, without importing their features.

An app registers a `Reader` for its kind of result in its `results.py`. A feature that ranks
results, such as clubs, then works with whichever kinds are installed.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cache
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils.module_loading import autodiscover_modules
from msgspec import Struct

from config.models import Change

GAME = "game"  # the one kind that is always installed


class ResultStatus(StrEnum):
    PENDING = "pending"  # It has not ended.
    COUNTED = "counted"
    VOID = "void"  # It was voided, cancelled or abandoned.


class Finisher(Struct, kw_only=True):
    """One person's part in a result. The figures mean nothing until the result is counted.

    `scores` are the totals of those of their cards that belong in an average. Someone whom the
    result may not identify by account has a `key`, which stays the same if their `number` changes.
    """

    account_id: UUID | None
    total: int
    rank: int
    scores: Sequence[int]
    number: int | None = None
    key: str = ""
    name: str = ""


class Outcome(Struct, kw_only=True):
    status: ResultStatus
    ruleset: str
    played_at: datetime
    is_public: bool
    finishers: Sequence[Finisher]


class Preview(Struct, kw_only=True):
    """What one viewer gets of a result's own page.

    `invitation` is a share code that this viewer may hand to a group, as a contest's host may.
    """

    is_visible: bool
    name: str | None = None
    invitation: str = ""


@dataclass(frozen=True, kw_only=True)
class Reader:
    """How to read one kind of result.

    - `read` takes ids, and the accounts that the caller cares about. It returns the outcomes that
      exist, and may leave out the finishers of other accounts.
    - `preview` takes ids and a viewer. It may leave out those that are nameless and not visible.
    - `played_by` takes an account's id, and selects the ids of all that it took part in.
    - `own` takes an account's id and some ids, and returns those that it played in, kept or hosted.
    - `changed` takes rows of the change log, and returns the ids whose outcomes they may alter.
    - `rests_on_trust` is true if people type in the scores themselves.
    """

    kind: str
    read: Callable[[Collection[UUID], Collection[UUID]], dict[UUID, Outcome]]
    preview: Callable[[Collection[UUID], UUID | None], dict[UUID, Preview]]
    played_by: Callable[[UUID], QuerySet[Any, UUID]]
    own: Callable[[UUID, Collection[UUID]], Iterable[UUID]]
    changed: Callable[[Sequence[Change]], Iterable[UUID]]
    rests_on_trust: bool = False


_READERS: dict[str, Reader] = {}


def register(reader: Reader) -> None:
    _READERS[reader.kind] = reader


def readers() -> dict[str, Reader]:
    """Return the installed readers, by their kind."""
    _discover()
    return _READERS


def subjects(changes: Iterable[Change], *types: str) -> list[UUID]:
    """Return the ids of the subjects of those changes that have one of these types."""
    return [change.subject_id for change in changes if change.type in types]


@cache
def _discover() -> None:
    autodiscover_modules("results")
