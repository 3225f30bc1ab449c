"""Usernames: which are allowed, and when two are the same."""

import unicodedata

import regex
from django.core.exceptions import ValidationError

RESERVED = frozenset({"me"})

# Marks are there for scripts whose letters need them. Invisible characters are not letters.
_USERNAME = regex.compile(r"(?!\p{M})(?:(?!\p{DI})[\p{L}\p{M}\p{Nd}_-]){3,30}")


def tidy(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip()


def key(name: str) -> str:
    """What names that differ only by case or Unicode form have in common."""
    return tidy(tidy(name).casefold())


def validate_username(name: str) -> None:
    if key(name) in RESERVED:
        raise ValidationError("This name is reserved; choose another.", "username_reserved")
    # A letter that this Python does not know yet could not be compared by case and form.
    if not (_USERNAME.fullmatch(tidy(name)) and tidy(name).isprintable()):
        raise ValidationError("A username is 3 to 30 letters, digits, _ or -.", "invalid")
