"""Creating, listing and fetching games."""

import hashlib
from functools import partial
from typing import Any
from urllib.parse import unquote
from uuid import UUID

from django.db.models import Q
from django.http import HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import caller
from accounts.names import MAX_NAME_INPUT
from accounts.privacy import PRIVATE_PROFILE, Viewer, reveal
from config.api import fields
from config.api.costs import Cost
from config.api.idempotency import IDEMPOTENCY_KEY, key_of
from config.api.media import encode
from config.api.paging import Page, PageQuery, page_of, paginate
from config.api.problems import invalid
from config.api.schema import operation
from config.api.scopes import KeyScope, key_has, key_or_none
from config.api.throttling import limit
from games.api import answers, bodies, examples, new_games
from games.api.base import (
    GameQuery,
    GameView,
    game_for,
    player_filter,
    sender,
    viewer,
)
from games.api.metadata import with_metadata
from games.api.ordering import ORDERS
from games.api.presenter import Presenter
from games.api.ruleset_fields import RulesetIds
from games.engine.terms import Status
from games.projections import listing, rulesets
from games.services import key_games, players
from games.store import history, snapshots

TAGS = [
    OpenApiParameter("If-None-Match", str, OpenApiParameter.HEADER),
    OpenApiParameter("ETag", str, OpenApiParameter.HEADER, response=[200, 304]),
]
UNCHANGED = {304: "Unchanged since the `ETag` that was sent."}


class GamesQuery(PageQuery):
    problems = PRIVATE_PROFILE
    player = fields.Text(
        max_length=MAX_NAME_INPUT, required=False, help_text="`me`, a username or an id."
    )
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
    scopes = {"POST": [KeyScope.PLAYERS]}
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
        `player`. A key with `read` gets every game, except those of an unclosed contest.
        """
        query, me = GamesQuery.read(request), viewer(request)
        games = listing.unsealed() if key_has(request, KeyScope.READ) else listing.visible_to(me)
        games = games.filter(_filters(request, query))
        places = ORDERS[query["order"]](games, query, query["limit"] + 1)
        page = paginate(request, places, query["limit"], lambda place: place)
        found = snapshots.load_many(place[-1] for place in page.results)
        shown = with_metadata(request, [Presenter(stored, me).game() for stored in found])
        return _tagged(request, Page(shown, page.next))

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
        """The game starts at once, unless it has an open seat.

        A key creates it for the players of its `account` seats. The first of them is the `creator`.
        """
        if key := key_or_none(request):
            read_order = partial(new_games.of_key, request, key)
            stored = key_games.new_game(key_of(request, key.id), read_order)
        else:
            origin = sender(request)
            read_command = partial(new_games.of_player, request, origin.caller.pk)
            stored = players.new_game(origin, read_command)
        [game] = with_metadata(request, [Presenter(stored, stored.game.creator_id).game()])
        return Response(game, 201, headers={"Location": f"{request.path_info}/{game.id}"})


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
            raise invalid(
                "version", _("This game has versions 1 to {last}.").format(last=stored.game.version)
            )
        state = history.as_it_stood(stored.game, version)
        [game] = with_metadata(request, [Presenter(stored, viewer(request)).game(state)])
        return _tagged(request, game)


def _tagged(request: Request, answer: object) -> HttpResponseBase:
    """Return the JSON response with an ETag, or a 304 if the client already has it."""
    reveal(answer, Viewer.of(request))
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
    elif "ruleset" not in query and not key_has(request, KeyScope.READ):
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
