"""Creating, listing and fetching games."""

import hashlib
from typing import Any
from urllib.parse import unquote
from uuid import UUID, uuid4

from django.db.models import Q
from django.http import HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import caller
from accounts.models import Account
from config.api import fields
from config.api.costs import Cost
from config.api.idempotency import IDEMPOTENCY_KEY
from config.api.media import encode
from config.api.paging import Page, PageQuery, page_of, paginate
from config.api.problems import invalid
from config.api.schema import operation
from config.api.throttling import count, limit
from games.api import answers, bodies, examples
from games.api.base import (
    GameQuery,
    GameView,
    game_for,
    player_filter,
    sender,
    viewer,
)
from games.api.ordering import ORDERS
from games.api.presenter import Presenter
from games.api.ruleset_fields import RulesetIds
from games.engine.commands import Create
from games.engine.events import SeatPlan
from games.engine.state import default_initials
from games.engine.terms import SeatKind, Status
from games.projections import listing, rulesets
from games.services import players
from games.store import history, snapshots

TAGS = [
    OpenApiParameter("If-None-Match", str, OpenApiParameter.HEADER),
    OpenApiParameter("ETag", str, OpenApiParameter.HEADER, response=[200, 304]),
]
UNCHANGED = {304: "Unchanged since the `ETag` that was sent."}


class GamesQuery(PageQuery):
    player = fields.Text(max_length=120, required=False, help_text="`me`, a username or an id.")
    status = fields.Repeated(Status)
    ruleset = RulesetIds()
    joinable = fields.Boolean(required=False, help_text="Whether it has a seat that I may take.")
    my_turn = fields.Boolean(required=False, help_text="Whether it waits for a move of mine.")
    invited = fields.Boolean(required=False, help_text="Whether a seat in it is held for me.")
    order = fields.Choice(
        ORDERS,
        default="created",
        help_text="Newest first by `created` or `updated`, or soonest first by `deadline`.",
    )


class VersionQuery(GameQuery):
    version = fields.Integer(1, required=False, help_text="The game as it stood after this event.")


class GamesView(GameView):
    throttle_classes = [limit("new_game", per_account=True)]
    costs = {"POST": Cost.LOW}

    @operation(
        "list_games",
        "List games",
        query=GamesQuery,
        parameters=TAGS,
        answer=page_of(answers.Game),
        example=Page([examples.GAME], None),
        other_answers=UNCHANGED,
    )
    def get(self, request: Request) -> HttpResponseBase:
        """List the public games, and the private ones in which you have a seat or an invitation.

        Other people's games on unlisted house rules are left out, unless you name a `ruleset` or a
        `player`.
        """
        query, me = GamesQuery.read(request), viewer(request)
        games = listing.visible_to(me).filter(_filters(request, query))
        places = ORDERS[query["order"]](games, query, query["limit"] + 1)
        page = paginate(request, places, query["limit"], lambda place: place)
        found = snapshots.load_many(place[-1] for place in page.results)
        return _tagged(request, Page([Presenter(stored, me).game() for stored in found], page.next))

    @operation(
        "create_game",
        "Create a game",
        body=bodies.NewGame,
        parameters=[IDEMPOTENCY_KEY],
        status=201,
        answer=answers.Game,
        example=examples.NEW_GAME,
        errors={403: ["not_available"], 409: ["ruleset_retired"], 422: ["idempotency_key_reused"]},
    )
    def post(self, request: Request) -> Response:
        """The game starts at once, unless it has an open seat."""
        origin = sender(request)
        me = origin.caller.pk
        stored = players.new_game(origin, lambda: _create(request, me))
        location = {"Location": f"{request.path_info}/{stored.game.id}"}
        return Response(Presenter(stored, me).game(), 201, headers=location)


class OneGameView(GameView):
    @classmethod
    def cost(cls, method: str, query: str) -> Cost:
        return Cost.HIGH if "version" in unquote(query) else Cost.LOW

    @operation(
        "get_game",
        "Get a game",
        query=VersionQuery,
        parameters=TAGS,
        answer=answers.Game,
        example=examples.GAME,
        other_answers=UNCHANGED,
    )
    def get(self, request: Request, id: UUID) -> HttpResponseBase:
        stored = game_for(request, id)
        version = VersionQuery.read(request).get("version", stored.game.version)
        if version > stored.game.version:
            raise invalid("version", f"This game has versions 1 to {stored.game.version}.")
        state = history.as_it_stood(stored.game, version)
        return _tagged(request, Presenter(stored, viewer(request)).game(state))


def _tagged(request: Request, answer: object) -> HttpResponseBase:
    """Return the JSON response with an ETag, or a 304 if the client already has it."""
    body = encode(answer)
    etag = f'"{hashlib.blake2b(body, digest_size=16).hexdigest()}"'
    headers = {"ETag": etag, "Cache-Control": "private, no-cache", "Vary": "Authorization"}
    response = HttpResponse(body, "application/json", headers=headers)
    if "HTTP_IF_NONE_MATCH" not in request.META:
        return response
    return get_conditional_response(request, etag, response=response) or response


def _filters(request: Request, query: dict[str, Any]) -> Q:
    matching = Q(**{f"{name}__in": query[name] for name in ("status", "ruleset") if name in query})
    if "player" in query:
        matching &= listing.seated(player_filter(request, query["player"]))
    elif "ruleset" not in query:
        matching &= rulesets.known(listed=True) | listing.expecting(viewer(request))
    if "joinable" in query:
        joinable = listing.joinable_by(viewer(request))
        matching &= joinable if query["joinable"] else ~joinable
    if "my_turn" in query:
        mine = listing.waiting_on(caller(request).pk)
        matching &= mine if query["my_turn"] else ~mine
    if "invited" in query:
        held = listing.held_for(caller(request).pk)
        matching &= held if query["invited"] else ~held
    return matching


def _invited(seats: list[dict[str, Any]], me: UUID) -> dict[int, UUID]:
    """Return the invited accounts by seat number, and count each against the rate limit."""
    held: dict[int, UUID] = {}
    for index, seat in enumerate(seats):
        if name := seat.get("account"):
            field = f"seats.{index}.account"
            account = Account.objects.named(str(me) if name.lower() == "me" else name)
            if account is None or account.deleted_at:
                raise invalid(field, "Nobody has this name.", "unknown_player")
            if account.id == me or account.id in held.values():
                raise invalid(field, "This player has another seat here; name someone else.")
            held[index + 1] = account.id
    for _ in held:
        count("invitation", str(me))
    return held


def _create(request: Request, creator_id: UUID) -> Create:
    body = bodies.NewGame.read(request)
    held = _invited(body["seats"], creator_id)
    seats = tuple(
        SeatPlan(
            kind=SeatKind.ACCOUNT if seat["kind"] == "me" else SeatKind(seat["kind"]),
            initials=seat.get("initials", default_initials(number)),
            account_id=creator_id if seat["kind"] == "me" else held.get(number),
            host_id=creator_id if seat["kind"] == "local" else None,
            level=seat.get("level"),
        )
        for number, seat in enumerate(body.pop("seats"), 1)
    )
    friendly = not body.pop("rated")
    return Create(game_id=uuid4(), creator_id=creator_id, seats=seats, friendly=friendly, **body)
