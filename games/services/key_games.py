"""Create the games that a key asks for on behalf of players."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from django.db import transaction

from accounts import contact
from config.api.idempotency import Key
from games.engine.commands import Create
from games.engine.terms import SeatKind
from games.services import metadata
from games.services.creation import create_game
from games.services.players import first_answer
from games.store.appending import Conflict
from games.store.snapshots import Stored

SOURCE_KIND = "key"


class GameOrder(NamedTuple):
    command: Create
    metadata: dict[str, Any] | None


def new_game(key: Key | None, read_order: Callable[[], GameOrder]) -> Stored:
    """Create a game. A retry gets the first answer, without `read_order` being called."""
    while True:
        with suppress(Conflict):
            return first_answer(key) or _create(read_order(), key)


@transaction.atomic
def _create(order: GameOrder, key: Key | None) -> Stored:
    command = order.command
    named = [seat for seat in command.seats if seat.account_id]
    everyone = {seat.account_id for seat in named if seat.account_id}
    # The locks keep out a block, and a deletion that would miss this game and its metadata.
    if len(contact.lock(everyone)) < len(everyone) or contact.blocks_among(everyone):
        raise contact.not_available()
    if invited := {seat.account_id for seat in named if seat.kind is SeatKind.OPEN}:
        contact.require_invitable(command.creator_id, everyone & invited)
    stored = create_game(command, key=key)
    if order.metadata is not None:
        metadata.replace(command.game_id, order.metadata)
    return stored
