"""The base of every API view."""

from typing import Any

from rest_framework.permissions import AllowAny, BasePermission, IsAuthenticated
from rest_framework.views import APIView


class View(APIView):
    """Needs a token, but for the methods in `public_methods`."""

    public_methods: frozenset[str] = frozenset()

    def get_permissions(self) -> list[BasePermission]:
        method = "GET" if self.request.method == "HEAD" else self.request.method
        unknown = not hasattr(self, (method or "").lower())  # let it through, to its 405
        return [AllowAny() if unknown or method in self.public_methods else IsAuthenticated()]

    def handle_exception(self, exc: Exception) -> Any:
        # DRF's own marks the answer as a `Response`, and turns 401 into 403 without a challenge.
        return self.get_exception_handler()(exc, self.get_exception_handler_context())


class PublicView(View):
    """Needs no token. One that is sent must still be good."""

    public_methods = frozenset({"GET", "POST"})
