from django.http import StreamingHttpResponse
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import caller
from accounts.notices import answers, bodies, inbox, push
from accounts.notices.feed import Feed
from accounts.presence import online
from config.api.costs import Cost
from config.api.inputs import NoBody
from config.api.paging import paginate, read_cursor
from config.api.problems import invalid
from config.api.schema import operation
from config.api.strict import StrictPageQuery, StrictQuery
from config.api.views import PublicView, View
from config.live import sse


class NoticeStreamQuery(StrictQuery, sse.LiveQuery):
    after = bodies.NoticeId(required=False, help_text="Start after this notice; `0` is before all.")


class NoticesView(View):
    @operation(
        "list_notices",
        "List my notices, newest first",
        query=StrictPageQuery,
        answer=answers.NoticePage,
        example=answers.NoticePage([answers.EXAMPLE_NOTICE], None, 1),
    )
    def get(self, request: Request) -> Response:
        """List your notices of the last 30 days.

        A notice is marked read once you have acted on it, for example by making your move.
        """
        query, me = StrictPageQuery.read(request), caller(request).pk
        inbox.read_answered(me)
        notices = inbox.of(me).order_by("-id")
        if (before := read_cursor(query, int)) is not None:
            notices = notices.filter(id__lt=before)
        rows = answers.Notice.each_of(notices, query["limit"] + 1)
        page = paginate(request, rows, query["limit"], lambda notice: int(notice.id))
        unread = inbox.of(me).filter(read=False).count()
        return Response(answers.NoticePage(page.results, page.next, unread))


class ReadView(View):
    @operation("read_notices", "Mark notices as read", body=bodies.NoticesRead, status=204)
    def post(self, request: Request) -> Response:
        inbox.read_until(caller(request).pk, int(bodies.NoticesRead.read(request)["until"]))
        return Response(status=204)


class StreamView(sse.LiveView):
    costs = {"GET": Cost.LIVE}

    @operation(
        "stream_notices",
        "Follow my notices live",
        query=NoticeStreamQuery,
        parameters=[
            OpenApiParameter(
                "Last-Event-ID", str, OpenApiParameter.HEADER, description="Overrides `after`."
            )
        ],
        media_type=sse.MEDIA_TYPE,
        answer={"type": "string"},
        example=sse.message(int(answers.EXAMPLE_NOTICE.id), answers.EXAMPLE_NOTICE).decode(),
        errors={503: ["too_many_streams"]},
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        """Stream your notices as server-sent events.

        Each message's `data` is a `Notice`, and its `id` is that notice's id. Without `after` or
        `Last-Event-ID`, the stream starts with the next new notice.
        """
        query, me = NoticeStreamQuery.read(request), caller(request).pk
        given = request.headers.get("Last-Event-ID", "").strip() or query.get("after")
        if given and not bodies.NoticeId.PATTERN.match(given):
            raise invalid("Last-Event-ID", bodies.NoticeId.ADVICE)
        latest = inbox.latest_id(me)
        # After a backup is restored, a client's id can be ahead of the latest one.
        after = min(int(given or latest), latest)
        if after < latest:
            inbox.read_answered(me)
        feed = Feed(me, after, query["heartbeat"]).holding(online.streaming(me))
        return StreamingHttpResponse(feed, content_type=sse.MEDIA_TYPE, headers=sse.HEADERS)


class PushKeyView(PublicView):
    @operation(
        "get_push_key",
        "Get the key for Web Push",
        answer=answers.PushKey,
        example=answers.PushKey(answers.EXAMPLE_KEY),
    )
    def get(self, request: Request) -> Response:
        return Response(answers.PushKey(push.public_key()))


class SubscriptionView(View):
    @operation(
        "subscribe_to_push",
        "Have my notices pushed to this device",
        body=bodies.PushSubscription,
        status=204,
    )
    def put(self, request: Request) -> Response:
        """Each device (that is, each token) has one subscription, which ends when it signs out."""
        body = bodies.PushSubscription.read(request)
        push.subscribe(caller(request), body["endpoint"], **body["keys"])
        return Response(status=204)

    @operation("unsubscribe_from_push", "Stop pushing to this device", status=204)
    def delete(self, request: Request) -> Response:
        NoBody.read(request)
        push.unsubscribe(caller(request))
        return Response(status=204)
