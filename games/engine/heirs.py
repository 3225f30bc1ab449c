"""Show a game as it is after some of its guests were merged into accounts.

Events keep a guest's id, even those that follow the merge, so that a record still verifies. A
guest's *heir* is the account that took them over.
"""

from collections.abc import Iterable, Mapping
from uuid import UUID

from msgspec.structs import replace

from games.engine.events import Event, InvitationDeclined, PlayerJoined, PlayerLeft
from games.engine.state import Game, Seat
from games.engine.terms import SeatKind


def noted(game: Game, heirs: Mapping[UUID, UUID]) -> Game:
    """Note the heirs of this game's guests in a state that was folded from its events.

    A sealed game is never inherited. Its dice are shared, so it would be a second try at them.
    """
    named = () if game.policy.sealed else game.account_ids
    return replace(game, heirs={guest: heirs[guest] for guest in named if guest in heirs})


def resolved(game: Game) -> Game:
    """Put each heir in its guest's place.

    An account has one seat at most: its own, or else its first guest's. Any other becomes a local
    seat on its device, which counts for nobody, so the account cannot win against itself.
    """
    if not (heirs := game.heirs):
        return game
    seated = {seat.account_id for seat in game.seats if seat.kind is SeatKind.ACCOUNT}

    def inherit(seat: Seat) -> Seat:
        if seat.host_id in heirs:
            return replace(seat, host_id=heirs[seat.host_id])
        if seat.account_id not in heirs:
            return seat
        heir = heirs[seat.account_id]
        if seat.kind is SeatKind.ACCOUNT:
            if heir in seated:
                return replace(seat, kind=SeatKind.LOCAL, account_id=None, host_id=heir)
            seated.add(heir)
        return replace(seat, account_id=heir)

    creator_id = heirs.get(game.creator_id, game.creator_id)
    return replace(game, creator_id=creator_id, seats=tuple(map(inherit, game.seats)))


def as_recorded(events: Iterable[Event], recorded: Game) -> list[Event]:
    """Put the guests' ids back into events that were decided on `resolved(recorded)`."""

    def restore(event: Event) -> Event:
        fact = event.data
        if event.seat and isinstance(fact, (PlayerJoined, PlayerLeft, InvitationDeclined)):
            holder = recorded.seat(event.seat).account_id or fact.account_id
            return replace(event, data=replace(fact, account_id=holder))
        return event

    return list(map(restore, events))
