"""What both kinds of queue have in common, so that one metric and one admin page cover them."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet

# The `error` of a row that has not failed, but has to wait. It is tried again after the pause.
POSTPONED = "Postponed: something that it needs is locked, or not ready."
POSTPONED_FOR = timedelta(seconds=1)
MOST_COUNTED = 10_000  # rows in one state, since counting a long backlog would be slow

QUEUES: dict[str, "Queue"] = {}


@dataclass(frozen=True)
class Queue(ABC):
    """Rows that stand for work to do. Creating a queue registers it under its name."""

    name: str
    queue: Callable[[], QuerySet[Any]]  # returns all of its rows, in the order to handle them

    def __post_init__(self) -> None:
        QUEUES[self.name] = self

    @abstractmethod
    def waiting(self) -> QuerySet[Any]:
        """Return the rows that a worker may take now."""

    @abstractmethod
    def try_again(self, rows: QuerySet[Any]) -> int:
        """Make these rows due at once, as if they had never failed, and return their number."""

    def postponed(self) -> QuerySet[Any]:
        return self.queue().filter(error=POSTPONED)

    def set_aside(self) -> QuerySet[Any]:
        """Return the rows that failed, whether or not they will be tried again."""
        return self.queue().exclude(error__in=["", POSTPONED])

    def counts(self) -> dict[str, int]:
        states = {
            "waiting": self.waiting(),
            "postponed": self.postponed(),
            "set_aside": self.set_aside(),
        }
        return {state: rows[:MOST_COUNTED].count() for state, rows in states.items()}
