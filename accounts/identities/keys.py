"""A per-process cache of each provider's public keys.

Keys are fetched on a background thread. A request that needs them meanwhile raises `HeldUp`, and
the server retries it without holding a thread. So a slow provider delays only its own sign-ins.
"""

import asyncio
import logging
import threading
import time
from functools import cache
from math import inf

from django.utils.translation import gettext as _
from jwt import PyJWK

from accounts.identities import discovery
from config.api.problems import HeldUp, Problem

logger = logging.getLogger(__name__)

FRESH_SECONDS = 600
STALE_SECONDS = 24 * 3600  # Cached keys are used for this long while their provider is down.
# Anyone can send a token with an unknown key id, so the fetches that this causes are spaced out.
SEARCH_PAUSE_SECONDS = 10
RETRY_SECONDS = 2
# The request that starts a fetch waits this long for it, which is usually enough.
BRIEF_WAIT_SECONDS = 0.25


class Keyring:
    def __init__(self, issuer: str, jwks_uri: str | None = None) -> None:
        self._issuer, self._jwks_uri = issuer, jwks_uri
        self._lock = threading.Lock()
        self._keys: list[PyJWK] = []
        self._fetched_at = self._failed_at = self._searched_at = -inf
        self._is_fetching = False

    def find(self, key_id: str | None) -> PyJWK | None:
        """Return the key, or None if there is no such key. Raise a 503 if the keys are unknown."""
        if fetch := self._fetch_if_due(key_id):
            fetch.join(BRIEF_WAIT_SECONDS)
        with self._lock:
            if key := self._known(key_id):
                return key
            if self._is_fetching or self._failed_at > self._fetched_at:
                refusal = HeldUp if self._is_fetching else Problem
                detail = _("The keys of {issuer} are out of reach. Try again shortly.").format(
                    issuer=self._issuer
                )
                raise refusal(503, "provider_unavailable", detail, retry_after=RETRY_SECONDS)
        return None

    def _known(self, key_id: str | None) -> PyJWK | None:
        if time.monotonic() - self._fetched_at > STALE_SECONDS:
            return None
        if key_id is None and len(self._keys) == 1:  # A token may omit the id of an only key.
            return self._keys[0]
        return next((key for key in self._keys if key.key_id == key_id), None)

    def _fetch_if_due(self, key_id: str | None) -> threading.Thread | None:
        with self._lock:
            now = time.monotonic()
            if self._is_fetching or now - self._failed_at < RETRY_SECONDS:
                return None
            if now - self._fetched_at < FRESH_SECONDS and self._fetched_at > self._failed_at:
                if self._known(key_id) or now - self._searched_at < SEARCH_PAUSE_SECONDS:
                    return None
                self._searched_at = now
            fetch = threading.Thread(target=self._fetch, name="keys", daemon=True)
            fetch.start()
            self._is_fetching = True
            return fetch

    def _fetch(self) -> None:
        try:
            keys = asyncio.run(discovery.signing_keys(self._issuer, self._jwks_uri))
        except Exception as error:  # Another party's server can cause any kind of error.
            cause = f"{type(error).__name__}: {error}"  # Its repr could hold a proxy's password.
            logger.error("The keys of %s could not be fetched: %s", self._issuer, cause)
            with self._lock:
                self._failed_at, self._is_fetching = time.monotonic(), False
        else:
            with self._lock:
                self._keys, self._fetched_at, self._is_fetching = keys, time.monotonic(), False


keyring_of = cache(Keyring)
