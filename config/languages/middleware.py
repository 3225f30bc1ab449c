"""Answer each request in the language that it asks for."""

from collections.abc import Callable
from contextlib import suppress

from django.http import HttpRequest, HttpResponseBase, QueryDict
from django.utils import translation
from django.utils.cache import patch_vary_headers

from config.admin_middleware import is_admin
from config.languages.available import chosen, closest, from_browser
from config.languages.tags import ACCOUNT, AUTO, ENGLISH, asked_for
from config.server.protocol import REFUSAL
from config.signals import Question
from config.sql import OUTAGES

Handler = Callable[[HttpRequest], HttpResponseBase]

# Sent with `request`. A receiver returns the language of the account that sent it, or None.
account_language_sought = Question()

_PLAIN_ENGLISH = ("", "lang=en")
_NO_QUERY = QueryDict()
_VARY = {AUTO: "Accept-Language", ACCOUNT: "Authorization"}


def choose_language(get_response: Handler) -> Handler:
    """Activate the language that `?lang=` names until the answer is made.

    Django's `LocaleMiddleware` will not do. It follows `Accept-Language` unasked, which would
    change the answers that released programs get, and it leaves the language active on the thread.
    """

    def middleware(request: HttpRequest) -> HttpResponseBase:
        query, is_api = request.META["QUERY_STRING"], request.path_info.startswith("/api/")
        if is_api and query in _PLAIN_ENGLISH:  # Fast path for moves: nothing to parse or activate.
            request.GET = _NO_QUERY
            response = get_response(request)
            response.headers.setdefault("Content-Language", ENGLISH)
            return response
        asked = AUTO if is_admin(request) else asked_for(query)
        if not (asked or is_api):
            return get_response(request)
        code = _language(request, asked)
        with translation.override(code):
            response = get_response(request)
        response.headers.setdefault("Content-Language", code)
        if asked in _VARY:
            patch_vary_headers(response, [_VARY[asked]])
        return response

    return middleware


def language_asked_for(request: HttpRequest) -> str | None:
    """Return the language that `lang` chose, for an account to keep. None if it chose none."""
    return chosen(request.META["QUERY_STRING"], request.META.get("HTTP_ACCEPT_LANGUAGE", ""))


def _language(request: HttpRequest, asked: str) -> str:
    if asked == AUTO:
        return from_browser(request)
    return closest(_of_account(request) if asked == ACCOUNT else asked) or ENGLISH


def _of_account(request: HttpRequest) -> str:
    # The server answers its own refusals on the event loop, which must not wait for the database.
    if REFUSAL not in request.META:
        with suppress(*OUTAGES):  # The view meets the outage too, and knows how to answer it.
            return next(filter(None, account_language_sought.ask(request=request)), ENGLISH)
    return ENGLISH
