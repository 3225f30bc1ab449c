"""Draw a QR code for a link to this site, so that people in a room can open it on their phones."""

from io import BytesIO
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from config.api.problems import Problem, invalid
from config.api.throttling import address, count
from games.web.views import read_only

# This fits any page's address with a share code, and limits the work of one request.
MAX_LINK_LENGTH = 250


@read_only
def qr_code(request: HttpRequest) -> HttpResponse:
    """Answer with an SVG image of `?link=`."""
    try:
        link = _read_link(request)
        count("qr_code", address(request))
    except Problem as problem:
        return problem.response()
    image = BytesIO()
    # Scanners need dark on light, so the background stays white in a dark theme.
    segno.make_qr(link, error="m").save(image, kind="svg", light="white", omitsize=True)
    headers = {"Cache-Control": "private, max-age=86400"}  # The link may hold a share code.
    return HttpResponse(image.getvalue(), content_type="image/svg+xml", headers=headers)


def _read_link(request: HttpRequest) -> str:
    link = request.GET.get("link", "")
    if len(link) > MAX_LINK_LENGTH or not _is_on_this_site(request, link):
        detail = _("Give a link to this site, in ASCII, of up to {most} characters.").format(
            most=MAX_LINK_LENGTH
        )
        raise invalid("link", detail)
    return link


def _is_on_this_site(request: HttpRequest, link: str) -> bool:
    """Refuse other sites' links, so that nobody can serve a misleading code from this host."""
    hosts = (request.get_host(), urlsplit(settings.PUBLIC_URL).netloc)
    roots = tuple(f"{scheme}://{host}/" for scheme in ("http", "https") for host in hosts)
    return link.isascii() and link.startswith(roots)
