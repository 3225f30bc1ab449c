"""Released functions that Rollbook itself no longer calls. `config.aliases` points here."""

from contextlib import AbstractContextManager

from config.live import hub


def watching(game_id: str) -> AbstractContextManager[hub.Watch]:
    return hub.watching(game_id)


def wake(game_id: str) -> None:
    hub.wake(game_id)
