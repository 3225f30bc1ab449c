from datetime import timedelta
from typing import Any
from uuid import UUID

from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from rest_framework.request import Request

from accounts.presence import online
from accounts.privacy import Viewer
from config.api import fields
from config.api.costs import Cost
from config.api.media import encode
from config.api.schema import operation
from config.live.sse import HEADERS, LAST_EVENT_ID, MEDIA_TYPE, LiveQuery, LiveView, resume_after
from config.server.protocol import RUN_COSTLY
from games.api import examples
from games.api.base import GameQuery, GameView, game_for, viewer
from games.api.live.extras import EXTRAS
from games.api.live.feed import Feed
from games.services import access


class StreamQuery(GameQuery, LiveQuery):
    after = fields.Integer(required=False, help_text="Start after the event with this `seq`.")

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {
            extra.parameter: fields.Boolean(default=False, help_text=extra.help_text)
            for extra in EXTRAS
        }


class StreamView(GameView, LiveView):
    costs = {"GET": Cost.LIVE}

    @operation(
        "stream_game",
        "Follow a game live",
        query=StreamQuery,
        parameters=[LAST_EVENT_ID],
        media_type=MEDIA_TYPE,
        answer={"type": "string"},
        example=f"id: {examples.FRAME.event.seq}\ndata: {encode(examples.FRAME).decode()}\n\n",
        errors={503: ["too_many_streams"]},
        other_answers={204: "The game is over and you have every event: stop reconnecting."},
    )
    def get(self, request: Request, id: UUID) -> HttpResponseBase:
        """Stream the game as server-sent events.

        Each message's `id` is the event's `seq`, and its `data` is a `Frame`. Without `after` or
        `Last-Event-ID`, the stream starts with the latest frame.
        """
        stored, me, query = game_for(request, id), viewer(request), StreamQuery.read(request)
        game, has_code = stored.game, access.opens(stored, query.get("code", ""))
        # Access through a code, or through a closed contest, lasts as long as the stream. Access
        # through a seat ends if the viewer leaves it.
        keeps_access = has_code or not access.is_public_or_own(game, me)
        after = resume_after(request, query.get("after", game.version - 1), game.version)
        extras = [extra for extra in EXTRAS if query[extra.parameter]]
        feed = Feed(
            id,
            after,
            player=me if game.has_player(me) else None,
            opened_at=game,
            may_see=lambda latest: keeps_access or access.is_public_or_own(latest, me),
            heartbeat=query["heartbeat"],
            catch_up=request.META.get(RUN_COSTLY),
            viewer=Viewer.of(request),
            lingers=max((extra.lingers for extra in extras), default=timedelta()),
        )
        if game.is_over and after == game.version and not feed.linger_seconds(game):
            return HttpResponse(status=204, headers=HEADERS)
        feed.attach(*(extra.feed(id, me) for extra in extras)).holding(online.streaming(me))
        return StreamingHttpResponse(feed, content_type=MEDIA_TYPE, headers=HEADERS)
