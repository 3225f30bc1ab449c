"""Find the text on a page that is not in the pseudo-language."""

import re
from pathlib import Path

# The pseudo-language is installed as Greek, so that `Intl` and Babel word dates and lists in Greek.
# Its own messages have no ASCII letter, and so every ASCII word on a page is English or a user's.
CODE, NAME = "el", "Ελληνικά"

LIST_TEXT = Path(__file__).with_name("words.js").read_text()
# Each pattern matches only what no English word could.
NOT_WORDS = [
    r"(http://)?127\.0\.0\.1:\S+",
    r"\b[0-9a-f]{16,}\b",  # Commitments and secrets.
    r"\b(WW+|MM+|NN+|OO+)\d*\b",  # The tour's widest names, and their initials.
    r"\bP[0-9A-F]\b",  # The initials of an empty seat, and of the tests' usual accounts.
]


def untranslated(page, names):
    """List each text that has ASCII letters, apart from the given names as whole words."""
    whole_names = (rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])" for name in names)
    allowed = re.compile("|".join([*sorted(whole_names, key=len, reverse=True), *NOT_WORDS]))
    return sorted(
        {
            f"{place} has {' '.join(words)!r} in {text[:80]!r}"
            for place, text in page.evaluate(LIST_TEXT)
            if not (place == "kbd" and len(text) == 1)  # A shortcut's key is the same everywhere.
            and (words := re.findall("[A-Za-z]+", allowed.sub(" ", text)))
        }
    )
