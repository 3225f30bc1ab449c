"""Rules for which usernames are allowed, and for when two count as the same."""

import unicodedata

import regex
from django.conf import settings
from django.core.exceptions import ValidationError

from accounts import lookalikes

RESERVED = frozenset({"me"})

_TITLES = ("admin*", "*admin", "*moderator*", "staff", "support", "official", "webmaster")
# These are refused only as a whole name, because they are harmless in one like `square_root`.
_TITLES_ALONE = ("mod", "mods", "root", "system", "owner", "team", "help")

# Combining marks are allowed because some scripts need them. Invisible characters are not.
_USERNAME = regex.compile(r"(?!\p{M})(?:(?!\p{DI})[\p{L}\p{M}\p{Nd}_-]){3,30}")


def tidy(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip()


def key(name: str) -> str:
    """Return the form in which names are compared, which ignores case and Unicode normalization."""
    return tidy(tidy(name).casefold())


def validate_username(name: str) -> None:
    if key(name) in RESERVED:
        raise ValidationError("This name is reserved; choose another.", "username_reserved")
    # Refuse letters that this Python's Unicode data lacks, since `key` could not normalize them.
    if not (_USERNAME.fullmatch(tidy(name)) and tidy(name).isprintable()):
        raise ValidationError("A username is 3 to 30 letters, digits, _ or -.", "invalid")


def validate_new_username(name: str, current: str | None = None) -> None:
    """Apply the extra rules for a newly chosen name. An account may keep its `current` name."""
    if key(name) != key(current or "") and (fault := _objection(tidy(name))):
        raise ValidationError(f"{fault}; choose another.", "username_not_allowed")


def _objection(name: str) -> str | None:
    if lookalikes.is_disguised(name):
        return "This name mixes alphabets so that it can be taken for another"
    sites = ("Rollbook", settings.SITE_NAME)
    as_site = (
        site + title.strip("*") for site in sites for title in ("", *_TITLES, *_TITLES_ALONE)
    )
    is_title = lookalikes.reads_as(name.rstrip("0123456789_-"), _TITLES_ALONE)
    if is_title or lookalikes.holds_word(name, (*_TITLES, *as_site)):
        return "This name could be taken for the site's or its staff's"
    if lookalikes.holds_word(name, tuple(settings.REFUSED_WORDS)):
        return "This name holds a word that the site does not allow"
    return None
