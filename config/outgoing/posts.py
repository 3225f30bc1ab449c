"""An outgoing HTTP request, its outcome, and when to try it again."""

import time
from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone
from django.utils.http import parse_http_date_safe

LEASE = timedelta(seconds=30)
FIRST_PAUSE = timedelta(seconds=2)
LONGEST_PAUSE = timedelta(hours=1)
GIVE_UP_AFTER = timedelta(days=1)


class Post(NamedTuple):
    url: str
    body: bytes
    headers: dict[str, str]


class Outcome(NamedTuple):
    status: int = 0  # with no answer
    error: str = ""
    retry_after: int = 0

    @property
    def is_delivered(self) -> bool:
        return 200 <= self.status < 300

    @property
    def failure(self) -> str:
        return self.error or f"status {self.status}"


class Sent(NamedTuple):
    outcome: Outcome
    started_at: datetime
    seconds: float


def pause_before_retry(outcome: Outcome, failures: int, queued_at: datetime) -> timedelta | None:
    """Return how long to wait after a post that had failed so often before, or None to give up."""
    if timezone.now() - queued_at >= GIVE_UP_AFTER:
        return None
    pause = max(FIRST_PAUSE * 2 ** min(failures, 20), timedelta(seconds=outcome.retry_after))
    return min(pause, LONGEST_PAUSE)


def seconds_to_wait(retry_after: str) -> int:
    """Parse a Retry-After header, which is seconds or a date. Return 0 if it is neither."""
    if retry_after.isdecimal():
        return int(retry_after.lstrip("0")[:6] or 0)  # Six digits are more than any retry waits.
    moment = parse_http_date_safe(retry_after)
    return max(moment - int(time.time()), 0) if moment else 0
