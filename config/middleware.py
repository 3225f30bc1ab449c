"""The middleware that every request passes through."""

import logging
import random
import re
import time
from collections.abc import Callable
from typing import cast

from corsheaders.middleware import CorsMiddleware
from django.conf import settings
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponseBase
from django.template.response import SimpleTemplateResponse
from django.urls import ResolverMatch
from django.utils.translation import gettext as _

from config import metrics
from config.admin_middleware import is_admin
from config.api.costs import body_limit, route
from config.api.problems import Problem
from config.logs import request_id
from config.server.protocol import REFUSAL

Handler = Callable[[HttpRequest], HttpResponseBase]

logger = logging.getLogger("config.requests")

_REQUEST_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)


def observe(get_response: Handler) -> Handler:
    """Give the request an id, log it, and count it in the metrics."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        given = request.META.get("HTTP_X_REQUEST_ID", "")
        current = given if _REQUEST_ID.fullmatch(given) else f"{random.getrandbits(128):032x}"
        request_id.set(current)
        started = time.perf_counter()
        response = get_response(request)
        seconds = time.perf_counter() - started
        response["X-Request-Id"] = current
        metrics.count_request(request, response.status_code, seconds)
        fields = {
            "method": request.method,
            "path": request.path,  # without the query, which can hold a share code
            "status": response.status_code,
            "ms": round(seconds * 1000, 1),
        }
        logger.info("request", extra={"fields": fields})
        request_id.set(None)
        return response

    return middleware


def screen(get_response: Handler) -> Handler:
    """Refuse an oversized body, and serve a path alike with and without its trailing slash."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if refusal := request.META.get(REFUSAL):
            return cast(Problem, refusal).response()
        length = int(request.META.get("CONTENT_LENGTH") or 0)
        if length > settings.MAX_BODY_BYTES and length > (most := body_limit(request.path_info)):
            detail = _("A request body may be {most} KiB at most.").format(most=most // 1024)
            return Problem(413, "body_too_large", detail).response()
        if not is_admin(request):
            request.path_info = request.path_info.removesuffix("/") or "/"
        if request.encoding:  # a charset in Content-Type is the body's, not the query's
            request.encoding = "utf-8"
        return get_response(request)

    return middleware


def cors(get_response: Handler) -> Handler:
    """Apply django-cors-headers, except to a POST with no `Origin`, to save time.

    Such a POST is not from a browser, and no cache stores its answer, so it needs no CORS headers.
    """
    allowing = cast(Handler, CorsMiddleware(get_response))

    def middleware(request: HttpRequest) -> HttpResponseBase:
        is_moot = request.method == "POST" and "HTTP_ORIGIN" not in request.META
        return get_response(request) if is_moot else allowing(request)

    return middleware


def api_short_cut(get_response: Handler) -> Handler:
    """Call an API view directly, skipping the middleware for static files, sessions and CSRF."""

    @convert_exception_to_response
    def call_view(request: HttpRequest) -> HttpResponseBase:
        match = cast(ResolverMatch, request.resolver_match)
        response: HttpResponseBase = match.func(request, **match.kwargs)
        return response.render() if isinstance(response, SimpleTemplateResponse) else response

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path_info.startswith("/api/v1/") and (match := route(request.path_info)):
            request.resolver_match = match
            return cast(Handler, call_view)(request)
        return get_response(request)

    return middleware
