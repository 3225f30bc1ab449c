from typing import Any

from django.conf import settings
from django.contrib.admin import AdminSite
from django.http import HttpRequest, HttpResponse

from config.api import throttling
from config.api.problems import Problem


class ThrottledAdminSite(AdminSite):
    """An admin site whose password forms share the rate limit of the API's sign-in."""

    site_header = site_title = settings.SITE_NAME

    def login(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return _refusal(request) or super().login(request, extra_context)

    def password_change(  # type: ignore[override]
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return _refusal(request) or super().password_change(request, extra_context)


def _refusal(request: HttpRequest) -> HttpResponse | None:
    if request.method == "POST":
        try:
            throttling.count("sign_in", throttling.address(request))
        except Problem as problem:
            return problem.response()
    return None
