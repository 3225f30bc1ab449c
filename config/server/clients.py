"""Tell which client a request is from, before it is authenticated. Use this on the event loop."""

from uuid import UUID

from django.http import HttpResponseBase

from config.server.lanes import Client
from config.server.protocol import Environ, subscriber

MAX_KNOWN_KEYS = 1000


class Clients:
    """Gives each key a share of its own, in place of a part of its address's.

    Anyone can send something that looks like a key. So a key counts as its address until a view of
    this process has accepted it, and again once one has refused it.
    """

    def __init__(self) -> None:
        self._keys: dict[str, Client] = {}  # by `Authorization` header

    def of(self, environ: Environ) -> Client:
        header = environ.get("HTTP_AUTHORIZATION", "")
        return self._keys.get(header) or Client(subscriber(environ["REMOTE_ADDR"]), header)

    def learn(self, environ: Environ, response: HttpResponseBase) -> Client | None:
        """Note what a response says about its request's key. Return the key's client, if valid."""
        key_id: UUID | None = getattr(response, "key_id", None)
        if key_id:
            if len(self._keys) >= MAX_KNOWN_KEYS:
                self._keys.clear()
            client = self._keys[environ["HTTP_AUTHORIZATION"]] = Client(
                f"key {key_id}", is_key=True
            )
            return client
        if response.status_code == 401:
            self._keys.pop(environ.get("HTTP_AUTHORIZATION", ""), None)
        return None
