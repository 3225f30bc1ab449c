"""Response bodies that only keys are shown."""

from typing import Any

from msgspec import Struct

from accounts.api.answers import EXAMPLE_PLAYER, Player
from config.api.metadata import EXAMPLE


class ExternalAccount(Struct):
    """A player who was signed in by `POST /tokens/external`."""

    player: Player
    external_id: str
    metadata: dict[str, Any]


class StudioData(Struct):
    """What keys have stored about an account."""

    external_id: str | None
    metadata: dict[str, Any]


EXAMPLE_EXTERNAL_ACCOUNT = ExternalAccount(EXAMPLE_PLAYER, "user-4711", EXAMPLE)
