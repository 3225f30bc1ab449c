"""A pseudo-language, which shows what is not translated and what cannot take a longer text.

It is an ordinary catalogue in a host's folder. To see it, run `python -m tests.languages.pseudo
FOLDER`, and start Rollbook with `ROLLBOOK_LOCALE_DIR=FOLDER`.
"""

import math
import re
import sys
from contextlib import contextmanager
from pathlib import Path

from babel.messages import Catalog
from django.conf import settings
from django.test import override_settings

from config.languages import catalogues, host
from tests.languages.extracting import messages

CODE = "en-xa"
OPEN, CLOSE = "⟦", "⟧"

_ACCENTS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçďéƒĝĥíĵķļɱñöþǫŕšţüṽŵẋýžÅƁÇĎÉƑĜĤÍĴĶĻṀÑÖÞǪŔŠŢÜṼŴẊÝŽ",
)
_KEPT = re.compile(r"(\{[^{}]*\}|</?\w+>|%(?:\(\w+\))?[sdr])")


def translate(text):
    """Accent and bracket a text, and make it 40% longer. Placeholders and tags are kept."""
    parts = _KEPT.split(text)
    extra = math.ceil(0.4 * len("".join(parts[::2]))) - len(OPEN + CLOSE)
    parts[::2] = [part.translate(_ACCENTS) for part in parts[::2]]
    # The padding is in words, so that it can wrap as a real language does.
    padding = (" ~~~~~~~" * len(text))[: max(extra, 0)]
    return f"{OPEN}{''.join(parts)}{re.sub(' $', '~', padding)}{CLOSE}"


def write(folder, code=CODE):
    """Write the pseudo-language's catalogues for today's source, and return the folder."""
    for domain in host.DOMAINS:
        catalogue = Catalog(locale="en", fuzzy=False)
        for message in messages(domain):
            if message.id:
                forms = tuple(map(translate, catalogues.forms(message.id)))
                string = forms if message.pluralizable else forms[0]
                catalogue.add(message.id, string, context=message.context)
        catalogues.write(host.path_of(Path(folder), code, domain), catalogue)
    host.require_sound(Path(folder))
    return folder


@contextmanager
def installed(folder):
    """Use a host's folder in this process, as if it had started with it."""
    # Django forgets the catalogues that it has loaded whenever `LANGUAGES` is set.
    with override_settings(LOCALE_DIR=folder, LANGUAGES=settings.LANGUAGES):
        host.install(folder)
        yield


if __name__ == "__main__":
    write(sys.argv[1])
