"""Serve the web client: one HTML page and its files. It gets all its data from the public API."""

import json
import re
from collections.abc import Callable
from functools import wraps
from mimetypes import guess_type
from pathlib import Path

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template import Context, Engine
from django.utils import translation
from django.utils.translation import gettext, gettext_noop
from django.views.decorators.csrf import csrf_exempt

from config import languages
from config.api.problems import Problem
from games.web.catalogues import catalogues, language_list
from games.web.release import FILES, RELEASE, ROOT

PAGE = Engine().from_string(Path(__file__).with_name("page.html").read_text("utf-8"))
# Firefox cannot run a service worker as a module. So the modules that the worker shares with the
# pages are prepended to it, without their imports and exports.
_SHARED = b"".join(
    FILES[name] for name in ("ui/messages.js", "table/player-name.js", "inbox/words.js")
).decode()
WORKER = re.sub(r"(?m)^(import .*|export )", "", _SHARED) + (
    Path(__file__).with_name("service-worker.js").read_text("utf-8")
)

POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        # The only Trusted Types policy creates the service worker's URL, so no string can ever be
        # parsed as HTML.
        "require-trusted-types-for 'script'",
        "trusted-types service-worker",
    ]
)
DESCRIPTION = gettext_noop("Five dice, three rolls, and a replay of every game.")
_FOR_EVER = {"Cache-Control": "public, max-age=31536000, immutable"}

View = Callable[..., HttpResponse]


def read_only(view: View) -> View:
    """Allow only GET and HEAD, and by default make browsers revalidate on every request."""

    @csrf_exempt  # A POST should get a 405, not a CSRF error.
    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: object) -> HttpResponse:
        if request.method in ("GET", "HEAD"):
            response = view(request, **kwargs)
        else:
            detail = gettext("This is a page; the API is under /api/v1.")
            response = Problem(405, "method_not_allowed", detail).response()
            response["Allow"] = "GET, HEAD"
        response.headers.setdefault("Cache-Control", "no-cache")
        return response

    return guarded


@read_only
def page(request: HttpRequest, **_path: object) -> HttpResponse:
    context = {
        "name": settings.SITE_NAME,
        "terms_url": settings.TERMS_URL,
        "sign_up_is_open": settings.SIGN_UP_IS_OPEN,
        "description": gettext(DESCRIPTION),
        "root": ROOT,
        "languages": json.dumps(language_list()),
        "needs_script": _needs_script(),
    }
    return HttpResponse(PAGE.render(Context(context)), headers={"Content-Security-Policy": POLICY})


def _needs_script() -> dict[str, str]:
    """Map each language's notice to its code. Without JavaScript the page cannot choose one."""
    notices: dict[str, str] = {}
    for code in languages.codes():
        with translation.override(code):
            text = gettext("{site} needs JavaScript to roll its dice.").format(
                site=settings.SITE_NAME
            )
        notices.setdefault(text, code)
    return notices


@csrf_exempt
def missing_page(request: HttpRequest) -> HttpResponse:
    if request.method not in ("GET", "HEAD") or not request.accepts("text/html"):
        raise Http404  # A program that forgot /api/v1 gets the JSON 404.
    response = page(request)
    response.status_code = 404
    return response


@read_only
def client_file(request: HttpRequest, release: str, name: str) -> HttpResponse:
    if release != RELEASE or name not in FILES:
        raise Http404
    return HttpResponse(FILES[name], content_type=guess_type(name)[0], headers=_FOR_EVER)


@read_only
def catalogue(request: HttpRequest, digest: str, code: str) -> HttpResponse:
    found = catalogues().get(code)
    if found is None or found.digest != digest:
        raise Http404
    headers = {**_FOR_EVER, "Content-Language": code}
    return HttpResponse(found.content, content_type="application/json", headers=headers)


@read_only
def service_worker(request: HttpRequest) -> HttpResponse:
    """Serve the service worker. Its text changes with each release, so browsers notice updates."""
    release = json.dumps(
        {
            "root": ROOT,
            "files": list(FILES),
            "name": settings.SITE_NAME,
            "languages": language_list(),
        }
    )
    return HttpResponse(f"const RELEASE = {release};\n{WORKER}", content_type="text/javascript")


@read_only
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": f"{ROOT}/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "id": "/",
        "start_url": "/",
        "name": settings.SITE_NAME,
        "description": gettext(DESCRIPTION),
        "lang": translation.get_language(),
        "display": "standalone",
        "background_color": "#f5efe1",
        "theme_color": "#17664a",
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")
