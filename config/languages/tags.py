"""Read language tags."""

import re
from contextlib import suppress
from functools import cache
from urllib.parse import parse_qs

from babel import Locale, UnknownLocaleError

ENGLISH = "en"
# The query parameter that chooses a language, and its two values that are not tags.
PARAMETER = "lang"
AUTO = "auto"
ACCOUNT = "account"


def asked_for(query: str) -> str:
    """Return the last `lang` in a query string, in lower case, or "" if it has none."""
    return parse_qs(query).get(PARAMETER, [""])[-1].strip().lower()


def is_well_formed(code: str) -> bool:
    """Check for a language, which a script and a region may follow. `Intl` takes any such code."""
    return bool(re.fullmatch(r"[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|[0-9]{3}))?", code))


def fallbacks(tag: str) -> list[str]:
    """List the codes that can serve a tag, the best first: `de-at` and `de` for `de_AT`."""
    parts = tag.lower().replace("_", "-").split("-")
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]


@cache
def known_locale(code: str) -> Locale | None:
    """Return the closest locale that Babel has data for."""
    for each in fallbacks(code):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(each, sep="-", resolve_likely_subtags=False)
    return None
