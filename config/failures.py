"""Log a repeated job that keeps failing, without a line for every attempt."""

import logging
import time

logger = logging.getLogger(__name__)

GRACE_SECONDS = 3  # A shorter failure, such as one dropped connection, is not logged.
REPEAT_SECONDS = 60


class FailureLog:
    """Report a job's lasting failure once a minute, and then its recovery."""

    def __init__(self, job: str) -> None:
        self._job = job
        self._failing_since: float | None = None
        self._logged_at: float | None = None

    def failed(self, error: Exception) -> None:
        now = time.monotonic()
        if self._failing_since is None:
            self._failing_since = now
        seconds = now - self._failing_since
        is_due = self._logged_at is None or now - self._logged_at >= REPEAT_SECONDS
        if seconds >= GRACE_SECONDS and is_due:
            self._logged_at = now
            cause = str(error).partition("\n")[0]
            logger.error("%s has been failing for %.0f s: %s", self._job, seconds, cause)

    def succeeded(self) -> None:
        if self._logged_at is not None:
            logger.warning("%s works again", self._job)
        self._failing_since = self._logged_at = None
