"""Give the web client's catalogue as plain data."""

import gettext
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils.translation import to_locale

from config.languages import host
from config.languages.available import locale
from config.languages.tags import ENGLISH

Entries = dict[str, str | dict[str, str]]

# Between them, these numbers fall in every plural category that a whole number can have.
_SAMPLES = [*range(1, 200), 0, 1_000_000]


def client_catalogue(code: str) -> Entries:
    """Return a language's translations by their English, with the host's laid over Rollbook's.

    A message with a context has the key `context\\x04English`. One with plural forms is found by
    its singular, and has a text for each of the language's categories in `Intl.PluralRules`.
    """
    return _merged(settings.LOCALE_DIR, code)


@cache
def _merged(folder: Path | None, code: str) -> Entries:
    merged: Entries = {}
    if code != ENGLISH:  # What is not translated is shown in the host's English.
        for layer in host.layers(folder, ENGLISH, host.CLIENT):
            merged |= _entries(layer, code)
    shipped = gettext.translation(host.CLIENT, host.SHIPPED, [to_locale(code)], fallback=True)
    for each in (shipped, *host.layers(folder, code, host.CLIENT)):
        merged |= _entries(each, code)
    return merged


def _entries(translations: Any, code: str) -> Entries:
    # gettext has no public way to list messages. Django's `JavaScriptCatalog` reads this too.
    texts = getattr(translations, "_catalog", {})
    entries: Entries = {key: text for key, text in texts.items() if key and isinstance(key, str)}
    for singular in sorted({key[0] for key in texts if isinstance(key, tuple)}):
        entries[singular] = {
            category: texts[singular, translations.plural(number)]
            for category, number in _numbers(code).items()
        }
    return entries


@cache
def _numbers(code: str) -> dict[str, int]:
    """Return a number in each of a language's plural categories."""
    rule = locale(code).plural_form
    numbers = {rule(number): number for number in reversed(_SAMPLES)}
    # A category that holds only fractions has no form in gettext, so it takes that of 5.
    return {category: numbers.get(category, 5) for category in sorted({*rule.tags, "other"})}
