"""The base of every API view."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from django.http import HttpRequest
from rest_framework.permissions import AllowAny, BasePermission
from rest_framework.request import Request
from rest_framework.views import APIView

from config.api.costs import Cost
from config.api.media import JSONRenderer
from config.api.scopes import KeyCaller, KeyScope, closed_to_keys

_JSON = JSONRenderer()


class _PlayerOrScopedKey(BasePermission):
    def has_permission(self, request: Request, view: Any) -> bool:
        if request.user:
            return True
        if not isinstance(key := request.auth, KeyCaller):
            return False
        if not (needed := view.scopes.get("GET" if request.method == "HEAD" else request.method)):
            raise closed_to_keys()
        key.require(needed)
        return True


class View(APIView):
    """A view that requires a token, except for the methods in `public_methods`.

    Any key may call a public method, as a stranger would. For another method it needs the
    scopes that `scopes` lists, and a method that is not listed there is closed to keys.
    """

    public_methods: frozenset[str] = frozenset()
    scopes: Mapping[str, Sequence[KeyScope]] = {}
    costs: Mapping[str, Cost] = {}  # The cost of each method. The default is `HIGH`.
    max_body_bytes: int | None = None  # Set this for a route that takes a file.

    @classmethod
    def cost(cls, method: str, query: str) -> Cost:
        return cls.costs.get(method, Cost.HIGH)

    @property
    def allowed_methods(self) -> list[str]:
        return self._methods()

    @classmethod
    @cache
    def _methods(cls) -> list[str]:
        """List the methods for the `Allow` header. Django answers HEAD wherever there is a GET."""
        handlers = {name: "get" if name == "head" else name for name in cls.http_method_names}
        return [name.upper() for name, handler in handlers.items() if hasattr(cls, handler)]

    def initialize_request(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Request:
        """Copy the attributes that every request reads, since DRF's proxy for them is slow."""
        wrapped = super().initialize_request(request, *args, **kwargs)
        wrapped.META, wrapped.method = request.META, request.method
        wrapped.path_info = request.path_info
        return wrapped

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        """Run DRF's checks, skipping format and version negotiation since there is one of each."""
        request.accepted_renderer, request.accepted_media_type = _JSON, _JSON.media_type
        self.perform_authentication(request)
        self.check_permissions(request)
        self.check_throttles(request)

    def perform_authentication(self, request: Request) -> None:
        # Reading `request.user` does the same, but through the slow proxy.
        request._authenticate()  # type: ignore[attr-defined]

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        # DRF copies `auth` to Django's request. Reading it there does not start authentication.
        if key := getattr(request._request, "auth", None):
            response.key_id = key.id  # The server gives each key its own share of the threads.
        if response.streaming:  # The server ends the stream when this token or key is revoked.
            response.token_id = key.id if key else getattr(request.user, "token_id", None)
        return super().finalize_response(request, response, *args, **kwargs)

    def get_permissions(self) -> list[BasePermission]:
        method = "GET" if (method := self.request.method) == "HEAD" else method
        # Let an unsupported method through, so that it gets a 405 instead of a 401.
        unknown = not hasattr(self, (method or "").lower())
        return [AllowAny() if unknown or method in self.public_methods else _PlayerOrScopedKey()]

    def handle_exception(self, exc: Exception) -> Any:
        # Bypass DRF's version, which treats the result as a `Response`, and turns a 401 into a 403
        # when the authenticator has no challenge header.
        return self.get_exception_handler()(exc, self.get_exception_handler_context())


class PublicView(View):
    """A view that needs no token. If one is sent, it must still be valid."""

    public_methods = frozenset({"GET", "POST"})
