"""Routes for a game's history: its events, its replay and its record."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from config.api import fields
from config.api.paging import Page, link, page_of
from config.api.schema import operation
from config.api.throttling import limit
from games.api import answers, examples
from games.api.base import GameQuery, GameView, game_for, viewer
from games.api.presenter import Presenter, present_event
from games.engine.state import Game
from games.store import history

FRAMES_PER_PAGE = 1000
REPLAY_LIMIT = limit("replay", per_account=True, on="GET")


class AfterQuery(GameQuery):
    after = fields.Integer(default=0, help_text="Start after the event with this `seq`.")


class EventsQuery(AfterQuery):
    limit = fields.Integer(1, 200, default=50, help_text="How many events a page holds.")


class ReplayQuery(AfterQuery):
    limit = fields.Integer(1, FRAMES_PER_PAGE, default=FRAMES_PER_PAGE)


class EventsView(GameView):
    @operation(
        "list_events",
        "List a game's events, in order",
        query=EventsQuery,
        answer=page_of(answers.Event),
        example=Page(examples.RECORD.events, None),
    )
    def get(self, request: Request, id: UUID) -> Response:
        game = game_for(request, id).game
        query = EventsQuery.read(request)
        events = history.events(game, query["after"], query["limit"])
        following = _next(request, game, query["after"] + query["limit"])
        return Response(Page([present_event(event) for event in events], following))


class ReplayView(GameView):
    throttle_classes = [REPLAY_LIMIT]

    @operation(
        "get_replay",
        "Get a game's replay",
        query=ReplayQuery,
        answer=answers.Replay,
        example=answers.Replay(examples.GAME, [examples.FRAME], None),
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Each event has one frame, with the whole game as it was just after that event."""
        stored = game_for(request, id)
        query, presenter = ReplayQuery.read(request), Presenter(stored, viewer(request))
        frames = history.frames(stored.game, query["after"], query["limit"])
        return Response(
            answers.Replay(
                game=presenter.game(),
                frames=[presenter.frame(event, state) for event, state in frames],
                next=_next(request, stored.game, query["after"] + query["limit"]),
            )
        )


class RecordView(GameView):
    throttle_classes = [REPLAY_LIMIT]

    @operation(
        "download_record",
        "Download a game's record",
        query=GameQuery,
        answer=answers.Record,
        example=examples.RECORD,
    )
    def get(self, request: Request, id: UUID) -> Response:
        """A record is meant to be shared, so it never includes the share code."""
        stored = game_for(request, id)
        GameQuery.read(request)
        record = Presenter(stored, None).record(history.events(stored.game))
        download = {"Content-Disposition": f'attachment; filename="rollbook-{id}.json"'}
        return Response(record, headers=download)


def _next(request: Request, game: Game, last_served: int) -> str | None:
    return link(request, "after", last_served) if last_served < game.version else None
