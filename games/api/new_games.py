"""Turn the body of `POST /games` into a command, for a player or for a key."""

from typing import Any
from uuid import UUID, uuid4

from django.utils.translation import gettext as _
from rest_framework.request import Request

from accounts.models import Account
from config.api.media import body_of
from config.api.problems import invalid
from config.api.scopes import KeyCaller, KeyScope
from config.api.throttling import count
from games.api import bodies
from games.engine.commands import Create
from games.engine.events import SeatPlan, Source
from games.engine.policy import scripted
from games.engine.state import default_initials
from games.engine.terms import SeatKind
from games.services.key_games import SOURCE_KIND, GameOrder


def of_player(request: Request, me: UUID) -> Create:
    body = bodies.NewGame.read(request)
    invited = _named_accounts(body["seats"], me)
    for _each in invited:
        count("invitation", str(me))
    return _command(body, me, invited)


def of_key(request: Request, key: KeyCaller) -> GameOrder:
    if body_of(request).get("test_dice") is not None:
        key.require([KeyScope.TEST])
    body = bodies.NewGameByKey.read(request)
    named = _named_accounts(body["seats"], None)
    first = [seat["kind"] for seat in body["seats"]].index("account") + 1
    metadata, faces = body.pop("metadata", None), body.pop("test_dice", None)
    body |= {"source": Source(SOURCE_KIND, key.id), "policy": scripted(faces) if faces else None}
    return GameOrder(_command(body, named[first], named), metadata)


def _named_accounts(seats: list[dict[str, Any]], me: UUID | None) -> dict[int, UUID]:
    """Return the accounts that the seats name, by seat number."""
    named: dict[int, UUID] = {}
    for index, seat in enumerate(seats):
        if name := seat.get("account"):
            field = f"seats.{index}.account"
            account = Account.objects.named(str(me) if me and name.lower() == "me" else name)
            if account is None or account.deleted_at:
                raise invalid(field, _("Nobody has this name."), "unknown_player")
            if account.id == me or account.id in named.values():
                raise invalid(field, _("This player has another seat here; name someone else."))
            named[index + 1] = account.id
    return named


def _command(body: dict[str, Any], creator_id: UUID, named: dict[int, UUID]) -> Create:
    seats = tuple(
        SeatPlan(
            kind=SeatKind.ACCOUNT if seat["kind"] == "me" else SeatKind(seat["kind"]),
            initials=seat.get("initials", default_initials(number)),
            account_id=creator_id if seat["kind"] == "me" else named.get(number),
            host_id=creator_id if seat["kind"] == "local" else None,
            level=seat.get("level"),
        )
        for number, seat in enumerate(body.pop("seats"), 1)
    )
    friendly = not body.pop("rated")
    return Create(game_id=uuid4(), creator_id=creator_id, seats=seats, friendly=friendly, **body)
