"""Server-sent events."""

import asyncio
from collections.abc import Iterable
from typing import Any

from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from config.api import fields
from config.api.inputs import Query
from config.api.media import encode
from config.api.problems import invalid
from config.api.views import View
from config.sql import OUTAGES

MEDIA_TYPE = "text/event-stream"
HEADERS = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
RECONNECT = b"retry: 1000\n\n"
KEEP_ALIVE = b": keep-alive\n\n"
KEEP_ALIVE_SECONDS = 15.0
OUTAGE_RETRY_SECONDS = 1.0
LAST_EVENT_ID = OpenApiParameter(
    "Last-Event-ID", int, OpenApiParameter.HEADER, description="Overrides `after`."
)


class LiveQuery(Query):
    heartbeat = fields.Boolean(
        default=False,
        help_text="Send `heartbeat` events, with the server's time as `now`, in place of comments.",
    )


class LiveView(View):
    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, OUTAGES):
            # An EventSource gives up for good after a 503, but reconnects after an empty stream.
            return HttpResponse(RECONNECT, content_type=MEDIA_TYPE, headers=HEADERS)
        return super().handle_exception(exc)


def resume_after(request: Request, after: int, version: int) -> int:
    """Return the `seq` after which a stream of events starts: `Last-Event-ID`, or else `after`."""
    field = "after"
    if header := request.headers.get("Last-Event-ID", "").strip():
        field, after = (
            "Last-Event-ID",
            int(header) if header.isdecimal() and len(header) < 10 else -1,
        )
    if not 0 <= after <= version:
        raise invalid(
            field, _("Send the `seq` of an event, from 0 to {version}.").format(version=version)
        )
    return after


def message(event_id: int, data: object) -> bytes:
    return b"id: %d\ndata: %b\n\n" % (event_id, encode(data))


def named_message(name: str, data: object) -> bytes:
    return b"event: %b\ndata: %b\n\n" % (name.encode(), encode(data))


def sign_of_life(heartbeat: bool) -> bytes:
    if not heartbeat:
        return KEEP_ALIVE
    return named_message("heartbeat", {"now": timezone.now()})


async def within_keep_alive(changed: asyncio.Event, *others: asyncio.Event) -> bool:
    """Wait for any change, and return False if a keep-alive message falls due first."""
    try:
        async with asyncio.timeout(KEEP_ALIVE_SECONDS):
            await (_first_of([changed, *others]) if others else changed.wait())
    except TimeoutError:
        return False
    return True


async def _first_of(changes: Iterable[asyncio.Event]) -> None:
    waits = [asyncio.create_task(changed.wait()) for changed in changes]
    try:
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for wait in waits:
            wait.cancel()
