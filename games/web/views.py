"""The one HTML page. All that it shows, it gets from the public API."""

from pathlib import Path

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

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
@require_safe
def page(request: HttpRequest, **_: object) -> HttpResponse:
    return HttpResponse(
        PAGE, headers={"Content-Security-Policy": POLICY, "Cache-Control": "no-cache"}
    )
