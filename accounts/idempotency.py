"""`Idempotency-Key` support for POSTs that append no game event.

Game commands store their key on an event. These routes store it in `FirstAnswer` instead.
"""

import re
from datetime import timedelta
from functools import wraps
from typing import Any, cast

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from msgspec import Raw
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import caller, caller_or_none
from accounts.models import FirstAnswer
from accounts.privacy import reveal_to_caller
from config import languages
from config.api.idempotency import IDEMPOTENCY_KEY, KeyReused, key_of
from config.api.media import encode
from config.api.schema import Method
from config.api.scopes import key_or_none

LIFETIME = timedelta(days=1)

_PLAYER_IDS = re.compile(r'"id":"([^"]+)","username":[^,]+,"display_name":')


def idempotent(method: Method) -> Method:
    """Make a view method repeat its first response when it is retried with the same key.

    Put this decorator above `operation`. The method runs in the same transaction that stores the
    key and the response.
    """

    @wraps(method)
    def once(view: Any, request: Request, **path: Any) -> Any:
        api_key = key_or_none(request)
        sender_id = api_key.id if api_key else caller(request).pk
        me = None if api_key else sender_id
        if not (key := key_of(request, sender_id)):
            return method(view, request, **path)
        # A concurrent request with the same key waits until this transaction ends.
        with transaction.atomic():
            # Locking the row makes a retry wait until the standby has the first answer. See
            # `config.sql.ONCE_REPLICATED`.
            first, is_new = FirstAnswer.objects.select_for_update().get_or_create(
                key_hash=key.hash, defaults={"account_id": me, "request_hash": key.request}
            )
            if is_new:
                response = method(view, request, **path)
                reveal_to_caller(response.data, request, is_public=False)
                first.status, first.location = response.status_code, response.get("Location", "")
                first.body = "" if response.data is None else encode(response.data).decode()
                first.language = languages.active()
                first.save()
                return response
        if first.request_hash != key.request:
            raise KeyReused
        headers = {"Content-Language": first.language}  # The retry may have asked for another.
        if first.location:
            headers["Location"] = first.location
        answer = _stored_answer(first.body, view.post.answer, request) if first.body else None
        return Response(answer, first.status, headers=headers)

    return cast(Method, extend_schema(parameters=[IDEMPOTENCY_KEY])(once))


def _stored_answer(body: str, struct: Any, request: Request) -> Any:
    """Return a stored answer, with its players named as their profiles allow today."""
    sender = caller_or_none(request)
    if set(_PLAYER_IDS.findall(body)) <= {sender and str(sender.pk)}:  # It names nobody else.
        return Raw(body)
    answer = msgspec.json.decode(body, type=struct)
    reveal_to_caller(answer, request, is_public=False)
    return answer


def expired() -> QuerySet[FirstAnswer]:
    return FirstAnswer.objects.filter(created_at__lte=timezone.now() - LIFETIME)
