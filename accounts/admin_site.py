from typing import Any

from django.contrib.admin import AdminSite
from django.http import HttpRequest, HttpResponse

from config.api import throttling
from config.api.problems import Problem


class ThrottledAdminSite(AdminSite):
    """Its sign-in draws on the same limit as the API's."""

    site_header = site_title = "Rollbook"

    def login(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if request.method == "POST":
            try:
                throttling.count("sign_in", throttling.address(request))
            except Problem as problem:
                return problem.response()
        return super().login(request, extra_context)
