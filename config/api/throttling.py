"""Rate limits, counted in Postgres so that they apply across processes and hosts.

A limit is counted against the caller, never against the account that is being signed in to or
reset. So nobody can use up another person's limit.
"""

import math
from datetime import datetime, timedelta
from typing import ClassVar

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle
from rest_framework.views import APIView

from config.api.problems import Problem
from config.api.scopes import KeyCaller, key_or_none
from config.models import RateWindow
from config.server.protocol import subscriber
from config.sql import prepared

_COUNT = """
    INSERT INTO config_ratewindow AS old (key, hits, closes_at)
    VALUES (%(key)s, %(uses)s, %(closes_at)s)
    ON CONFLICT (key) DO UPDATE SET
        hits = CASE WHEN old.closes_at > %(now)s THEN old.hits ELSE 0 END + excluded.hits,
        closes_at = CASE WHEN old.closes_at > %(now)s THEN old.closes_at ELSE %(closes_at)s END
    RETURNING hits, closes_at
"""


def count(limit: str, caller: str, *, times: int = 1) -> None:
    """Count one use of a limit in `settings.RATE_LIMITS`, and raise a 429 if it is used up.

    This caller is allowed `times` the limit.
    """
    if not settings.RATE_LIMITS_ON:
        return
    most, seconds = settings.RATE_LIMITS[limit]
    most, now = most * times, timezone.now()
    hits, closes_at = _add(limit, caller, 1, now)
    if hits > most:
        wait = math.ceil((closes_at - now).total_seconds())
        # Translators: {limit} is an id, such as sign_in. "s" stands for seconds.
        detail = _("The {limit} limit is {most} in {seconds} s. Try again in {wait} s.").format(
            limit=limit, most=most, seconds=seconds, wait=wait
        )
        raise Problem(429, "rate_limited", detail, retry_after=wait)


def charge(limit: str, caller: str, uses: int) -> None:
    """Count more uses for a request that turned out to be costly. Only later ones are refused."""
    if settings.RATE_LIMITS_ON and uses:
        _add(limit, caller, uses, timezone.now())


def _add(limit: str, caller: str, uses: int, now: datetime) -> tuple[int, datetime]:
    """Return the uses in the caller's window after adding these, and when it closes."""
    closes_at = now + timedelta(seconds=settings.RATE_LIMITS[limit][1])
    window = {"key": f"{limit} {caller}", "uses": uses, "now": now, "closes_at": closes_at}
    [(hits, closes_at)] = prepared(_COUNT, window)
    return hits, closes_at


def count_for(limit: str, key: KeyCaller) -> None:
    """Count one use of a limit by a key, which gets more because it acts for many players."""
    count(limit, f"key {key.id}", times=settings.KEY_RATE_FACTOR)


def address(request: HttpRequest | Request) -> str:
    """Return the client's address. Only trusted proxies can supply a forwarded one."""
    return subscriber(request.META["REMOTE_ADDR"])


def clear_closed_windows() -> None:
    RateWindow.objects.filter(closes_at__lt=timezone.now()).delete()


class Limit(BaseThrottle):
    name: ClassVar[str]
    per_account: ClassVar[bool]
    methods: ClassVar[set[str]]

    def allow_request(self, request: Request, view: APIView) -> bool:
        if request.method not in self.methods:
            return True
        if self.per_account and (key := key_or_none(request)):
            count_for(self.name, key)
        else:
            by_account = self.per_account and request.user
            count(self.name, str(request.user.pk) if by_account else address(request))
        return True


def limit(name: str, *, per_account: bool = False, on: str = "POST") -> type[Limit]:
    """Return a DRF throttle class for one limit.

    With `per_account`, each account and each key is counted apart. Anonymous callers are always
    counted by address.
    """
    methods = {on, "HEAD"} if on == "GET" else {on}
    return type(name, (Limit,), {"name": name, "per_account": per_account, "methods": methods})
