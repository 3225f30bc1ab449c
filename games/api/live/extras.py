"""Let a feature add named messages to a game's stream, for the clients that ask for them."""

from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from config.live.feeds import LiveFeed


class Extra(NamedTuple):
    parameter: str  # The stream's query parameter that turns it on.
    help_text: str
    # Given the ids of the game and of the viewer. It runs in the request, so it may query.
    feed: Callable[[UUID, UUID | None], LiveFeed]
    lingers: timedelta = timedelta()  # How long it keeps the stream open after the game's end.


EXTRAS: list[Extra] = []


def register(extra: Extra) -> None:
    """Call this from the app's `ready`."""
    EXTRAS.append(extra)
