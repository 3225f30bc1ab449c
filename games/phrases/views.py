from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import caller
from accounts.idempotency import idempotent
from config.api import fields
from config.api.inputs import Body
from config.api.paging import Page, page_of, paginate, read_cursor
from config.api.problems import Problem
from config.api.schema import operation
from config.api.strict import StrictPageQuery
from config.api.throttling import limit
from config.api.views import PublicView
from games.api.base import GameQuery, GameView, game_for, viewer
from games.phrases import answers, services
from games.phrases.catalog import PHRASES


class NewPhrase(Body):
    example = {"phrase": "well_played"}
    phrase = fields.Choice(list(PHRASES), help_text="An `id` from `GET /phrases`.")


class GamePhrasesQuery(GameQuery, StrictPageQuery):
    pass


class PhrasesView(PublicView):
    @operation(
        "list_phrases",
        "List the phrases that players can send",
        answer=page_of(answers.Phrase),
        example=Page([answers.EXAMPLE_PHRASE], None),
        query=StrictPageQuery,
    )
    def get(self, request: Request) -> Response:
        query, ids = StrictPageQuery.read(request), list(PHRASES)
        rest = [answers.Phrase(id, _(PHRASES[id])) for id in ids[read_cursor(query, int) or 0 :]]
        return Response(paginate(request, rest, query["limit"], lambda row: ids.index(row.id) + 1))


class GamePhrasesView(GameView):
    throttle_classes = [limit("phrase", per_account=True)]

    @operation(
        "list_game_phrases",
        "List a game's phrases, newest first",
        query=GamePhrasesQuery,
        answer=page_of(answers.SentPhrase),
        example=Page([answers.EXAMPLE_SENT], None),
    )
    def get(self, request: Request, id: UUID) -> Response:
        """List those of the last week, except any that a block or your `muted` silences."""
        game, query = game_for(request, id).game, GamePhrasesQuery.read(request)
        silenced = services.silenced(viewer(request), game.account_ids)
        heard = services.in_game(id).exclude(account__in=silenced).order_by("-id")
        if (before := read_cursor(query, int)) is not None:
            heard = heard.filter(id__lt=before)
        rows = [answers.SentPhrase.of(each) for each in heard[: query["limit"] + 1]]
        return Response(paginate(request, rows, query["limit"], lambda row: int(row.id)))

    @idempotent
    @operation(
        "send_phrase",
        "Send a phrase",
        query=GameQuery,
        body=NewPhrase,
        answer=answers.SentPhrase,
        example=answers.EXAMPLE_SENT,
        status=201,
        errors={
            403: ["not_a_player"],
            409: ["phrases_closed", "too_many_phrases"],
            422: ["idempotency_key_reused"],
        },
    )
    def post(self, request: Request, id: UUID) -> Response:
        """A player can, from the game's start until ten minutes after its end.

        A phrase is not an event, and does not change the game's `version`.
        """
        game, me = game_for(request, id).game, caller(request).pk
        if not game.has_player(me):
            raise Problem(403, "not_a_player", _("Only this game's players can send phrases."))
        GameQuery.read(request)
        sent = services.send(game, me, **NewPhrase.read(request))
        return Response(answers.SentPhrase.of(sent), status=201)
