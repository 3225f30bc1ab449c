"""Declare the types of change, and record changes."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar
from uuid import UUID

import msgspec
from django.utils.module_loading import autodiscover_modules

from config.models import Change

Data = TypeVar("Data", bound=msgspec.Struct)

_TYPES: dict[str, "ChangeType[Any]"] = {}


@dataclass(frozen=True)
class ChangeType(Generic[Data]):
    """A type of change, such as `game.ended`. Create it in the app's `changes.py`.

    The first field of `data` is the id of the change's subject. The log outlives an account's
    deletion, so store ids and never names. `join` fills in the erasable fields of a batch of
    changes each time that they are read.
    """

    name: str
    data: type[Data]
    join: Callable[[Sequence[Data]], None] = lambda batch: None

    def __post_init__(self) -> None:
        _TYPES[self.name] = self

    def record(self, *changes: Data, held: bool = False) -> None:
        """Add changes to the log with one statement, in the transaction of their cause.

        Lock the subject first, so that its changes are logged in the order in which they happened.
        If a worker has yet to apply the change, pass `held` and have that worker call `release`.
        A reader then never hears of a change before it can fetch the result.
        """
        Change.objects.bulk_create(
            Change(
                type=self.name,
                subject_id=msgspec.structs.astuple(data)[0],
                data=msgspec.to_builtins(data),
                held=held,
            )
            for data in changes
        )


def release(subject_ids: Collection[UUID]) -> None:
    """Let readers see the held changes of these subjects, once this transaction commits.

    Call it before reading the subjects' state. A change that commits in between then stays held.
    """
    Change.objects.filter(held=True, subject_id__in=subject_ids).update(held=False)


def all_types() -> dict[str, ChangeType[Any]]:
    _discover()
    return dict(sorted(_TYPES.items()))


@cache
def _discover() -> None:
    autodiscover_modules("changes")
