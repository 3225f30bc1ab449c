"""Routes for what happened on a sheet: its events, their live stream, and the review."""

from uuid import UUID

from django.http import StreamingHttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.presence import online
from accounts.privacy import Viewer, reveal
from config.api.costs import Cost
from config.api.media import encode
from config.api.paging import Page, link, page_of
from config.api.schema import operation
from config.live import sse
from config.server.protocol import RUN_COSTLY
from games.api.base import viewer
from games.api.readiness import ready_table
from games.api.replays import REPLAY_LIMIT
from games.sheets import reading
from games.sheets.api import answers, examples, inputs
from games.sheets.api.base import SheetView, sheet_for
from games.sheets.api.feed import Feed
from games.sheets.api.presenter import present, present_event
from games.sheets.engine.review import review


class SheetEventsView(SheetView):
    @operation(
        "list_sheet_events",
        "List a sheet's history, in order",
        query=inputs.SheetEventsQuery,
        answer=page_of(answers.SheetEvent),
        example=Page([examples.EVENT], None),
    )
    def get(self, request: Request, id: UUID) -> Response:
        stored, visitor = sheet_for(request, id)
        version = stored.state.version
        query = inputs.SheetEventsQuery.read(request)
        last = min(query["after"] + query["limit"], version)
        events = list(map(present_event, reading.events(id, query["after"], last)))
        reveal(events, Viewer.of(request), present(stored, visitor.access_to(stored)))
        return Response(Page(events, link(request, "after", last) if last < version else None))


class SheetStreamView(SheetView, sse.LiveView):
    costs = {"GET": Cost.LIVE}

    @operation(
        "stream_sheet",
        "Follow a sheet live",
        query=inputs.SheetStreamQuery,
        parameters=[sse.LAST_EVENT_ID],
        media_type=sse.MEDIA_TYPE,
        answer={"type": "string"},
        example=f"id: {examples.EVENT.seq}\ndata: {encode(examples.FRAME).decode()}\n\n",
        errors={503: ["too_many_streams"]},
    )
    def get(self, request: Request, id: UUID) -> StreamingHttpResponse:
        """These are server-sent events. Each has an `event`, and the `sheet` just after it.

        By default the stream starts with the latest event. It stays open on a finished sheet, which
        can still be corrected, and ends when the caller can no longer see the sheet.
        """
        stored, visitor = sheet_for(request, id)
        query, version = inputs.SheetStreamQuery.read(request), stored.state.version
        after = sse.resume_after(request, query.get("after", version - 1), version)
        is_behind = after < version - 1
        feed = Feed(
            id,
            visitor,
            after,
            is_behind,
            query["heartbeat"],
            request.META.get(RUN_COSTLY),
            Viewer.of(request),
        )
        feed.holding(online.streaming(viewer(request)))
        return StreamingHttpResponse(feed, content_type=sse.MEDIA_TYPE, headers=sse.HEADERS)


class SheetReviewView(SheetView):
    throttle_classes = [REPLAY_LIMIT]

    @operation(
        "get_sheet_review",
        "Review the turns of a sheet that have dice",
        query=inputs.SheetQuery,
        answer=answers.SheetReview,
        example=examples.REVIEW,
        errors={503: ["solver_not_ready"]},
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Each decision is compared with the best one for points. The sheet may still be open."""
        stored, visitor = sheet_for(request, id)
        inputs.SheetQuery.read(request)
        state = stored.state
        has_dice = any(entry.dice for column in state.entries for entry in column.values())
        table = ready_table(state.ruleset, False, request) if has_dice else None
        sheet = present(stored, visitor.access_to(stored))
        reveal(sheet, Viewer.of(request))
        players = [review(table, state, each.number, each.name) for each in sheet.players]
        return Response(answers.SheetReview(players))
