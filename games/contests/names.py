"""Validation of a contest's name, shared by the API and the admin."""

import unicodedata

import regex
from django.core.exceptions import ValidationError

from accounts.names import validate_shown_name
from games.rules import RULESETS

_REORDERING = regex.compile(r"\p{Bidi_Control}")
_CONTROL = regex.compile(r"\p{Cc}")
_VISIBLE = regex.compile(r"[^\p{Z}\p{C}\p{M}\p{DI}\u2800]")


def tidy(name: str) -> str:
    """Return the name on one line, without characters that could reorder the text around it.

    Raise `ValidationError` if it has control characters, or no visible ones.
    """
    name = " ".join(_REORDERING.sub("", name).split())
    if _CONTROL.search(name):
        raise ValidationError("Leave out control characters.", "invalid")
    if not _VISIBLE.search(name):
        raise ValidationError("Give it a name that can be seen.", "blank")
    return unicodedata.normalize("NFC", name)


def validate_new(name: str, *, allow_titles: bool) -> None:
    """Raise `ValidationError` if the name is unfit to be shown, or poses as a daily challenge."""
    subjects = ["challenge", *(ruleset.name for ruleset in RULESETS.values())]
    like_a_daily = [phrase for each in subjects for phrase in (f"daily {each}", f"{each} daily")]
    validate_shown_name(name, allow_titles=allow_titles, reserved=tuple(like_a_daily))
