"""Work on games in batches, without letting one of them fail the rest."""

import logging
from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar
from uuid import UUID

from config.queues.transactional import isolate_failures

logger = logging.getLogger(__name__)


class OfGame(Protocol):
    @property
    def game_id(self) -> UUID: ...


Item = TypeVar("Item", bound=OfGame)


def attempt(work: Callable[[Sequence[Item]], None], batch: Sequence[Item]) -> dict[UUID, str]:
    """Do the work for every game that allows it, in order, and return the others' errors."""
    errors = {}
    for item, error in isolate_failures(work, batch):
        logger.error("Game %s was set aside", item.game_id, exc_info=error)
        errors[item.game_id] = repr(error)[:500]
    return errors
