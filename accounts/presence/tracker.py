"""Collect this web process's sightings in memory, and store them in batches.

`see` and `stay` never touch the database, so requests and the event loop can call them freely.
"""

import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import connection
from django.utils import timezone

FLUSH_SECONDS = 1  # A process writes at most this often.
RENEW_SECONDS = 10  # An account that stays at a place is recorded again this often.

Visit = tuple[UUID, UUID]  # An account's id and a place's id.

# Everyone who is online is stored at once, and `bulk_create` would be slow for thousands of rows.
_STORE = """
    INSERT INTO presence_sighting (account_id, place_id, at)
    SELECT *, %s FROM unnest(%s::uuid[], %s::uuid[])
"""


class Tracker:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._seen: set[Visit] = set()
        self._staying = Counter[Visit]()
        self._flush_at = self._renew_at = 0.0

    def see(self, account_id: UUID, place_id: UUID) -> None:
        """Note that the account is at the place now."""
        with self._lock:
            self._seen.add((account_id, place_id))

    @contextmanager
    def stay(self, account_id: UUID, place_id: UUID) -> Iterator[None]:
        """Count the account as being at the place for as long as the block runs."""
        visit = account_id, place_id
        with self._lock:
            self._staying[visit] += 1
            self._seen.add(visit)
        try:
            yield
        finally:
            with self._lock:
                self._staying[visit] -= 1
                if not self._staying[visit]:
                    del self._staying[visit]
                self._seen.add(visit)

    def flush_if_due(self) -> None:
        if (now := time.monotonic()) >= self._flush_at:
            self._flush_at = now + FLUSH_SECONDS
            self.flush()

    def flush(self) -> None:
        """Store what was seen since the last flush, in one statement, or in none if nothing was."""
        with self._lock:
            visits, self._seen = self._seen, set()
            if (now := time.monotonic()) >= self._renew_at:
                self._renew_at = now + RENEW_SECONDS
                visits.update(self._staying)
        if not visits:
            return
        accounts, places = zip(*visits, strict=True)
        try:
            with connection.cursor() as cursor:
                cursor.execute(_STORE, [timezone.now(), list(accounts), list(places)])
        except Exception:
            with self._lock:  # Keep them for the next flush.
                self._seen |= visits
            raise


tracker = Tracker()
