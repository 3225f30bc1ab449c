"""Working on games in batches, without letting one of them fail the rest."""

import logging
from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar
from uuid import UUID

from django.db import transaction

from config.sql import OUTAGES

logger = logging.getLogger(__name__)


class OfGame(Protocol):
    @property
    def game_id(self) -> UUID: ...


Item = TypeVar("Item", bound=OfGame)


def attempt(work: Callable[[Sequence[Item]], None], batch: Sequence[Item]) -> dict[UUID, str]:
    """Do the work for all the games that allow it, in order, and give the others' errors."""
    try:
        with transaction.atomic():
            work(batch)
    except OUTAGES:
        raise
    except Exception as error:
        if len(batch) == 1:
            logger.exception("Game %s was set aside", batch[0].game_id)
            return {batch[0].game_id: repr(error)[:500]}
    else:
        return {}
    half = len(batch) // 2
    return attempt(work, batch[:half]) | attempt(work, batch[half:])
