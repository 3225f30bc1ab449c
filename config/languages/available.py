"""List the site's languages, and choose among them."""

from functools import cache

from babel import Locale
from django.conf import settings
from django.http import HttpRequest
from django.utils import translation
from django.utils.text import capfirst
from django.utils.translation.trans_real import parse_accept_lang_header

from config.languages import host
from config.languages.tags import AUTO, ENGLISH, asked_for, fallbacks, known_locale


def codes() -> tuple[str, ...]:
    """Return the codes of Rollbook's own languages, and then of those that the host added."""
    return tuple({**dict(settings.LANGUAGES), **host.read(settings.LOCALE_DIR).sound})


def names() -> dict[str, str]:
    """Return each language's name in that language, by its code."""
    shipped = dict(settings.LANGUAGES)
    return {code: shipped.get(code) or _own_name(code) for code in codes()}


def closest(tag: str) -> str | None:
    """Return the site's language for a tag, such as `de` for `de-AT`, or None if it has none."""
    wanted, spoken = fallbacks(tag.strip()[:64]), codes()
    # Someone who asks for `pt` would rather read `pt-br` than English.
    regional = [code for code in spoken if code.startswith(f"{wanted[-1]}-")]
    return next((code for code in (*wanted, *regional) if code in spoken), None)


def from_browser(request: HttpRequest) -> str:
    """Return the language that best meets the request's `Accept-Language`."""
    return _best(request.META.get("HTTP_ACCEPT_LANGUAGE", "")) or ENGLISH


def chosen(query: str, accept_language: str) -> str | None:
    """Return the language that a query's `lang` chooses by a tag or by `auto`, if any."""
    asked = asked_for(query)
    return _best(accept_language) if asked == AUTO else closest(asked)


def active() -> str:
    """Return the code of the language that is active on this thread."""
    return translation.get_language() or ENGLISH


def using(tag: str | None) -> translation.override:
    """Return a context manager that activates an account's language, or else English."""
    return translation.override(closest(tag or "") or ENGLISH)


def locale(code: str | None = None) -> Locale:
    """Return Babel's locale for a language, by default the active one."""
    return known_locale(code or active()) or Locale(ENGLISH)


def _best(accept_language: str) -> str | None:
    accepted = parse_accept_lang_header(accept_language)
    return next(filter(None, (closest(tag) for tag, weight in accepted if weight)), None)


@cache
def _own_name(code: str) -> str:
    known = known_locale(code)
    if known is None:
        return code
    name = capfirst(known.get_display_name() or code)
    is_exact = len(fallbacks(str(known))) >= len(fallbacks(code))
    return name if is_exact else f"{name} ({code})"
