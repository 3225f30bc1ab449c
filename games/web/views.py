"""The one HTML page. All that it shows, it gets from the public API."""

from pathlib import Path

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt

from config.api.problems import Problem

PAGE = Path(__file__).with_name("page.html").read_bytes()

POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        # With no policy allowed, the browser refuses to parse any string as markup.
        "require-trusted-types-for 'script'",
        "trusted-types 'none'",
    ]
)


@csrf_exempt  # so that a POST is told 405, and not that it lacks a cookie
def page(request: HttpRequest, **_: object) -> HttpResponse:
    if request.method not in ("GET", "HEAD"):
        refusal = Problem(405, "method_not_allowed", "This is a page; the API is under /api/v1.")
        response = refusal.response()
        response["Allow"] = "GET, HEAD"
        return response
    return HttpResponse(
        PAGE, headers={"Content-Security-Policy": POLICY, "Cache-Control": "no-cache"}
    )
