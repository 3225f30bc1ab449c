"""Rules for usernames, and the one check for any new name that other people will see."""

import unicodedata

import regex
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts import lookalikes
from config import languages
from config.languages.client import client_catalogue

RESERVED = frozenset({"me"})
MAX_DISPLAY_NAME = 40
# The longest username or account id that a request may hold. It is well above a username's own
# limit, because raw input gets shorter when its accents are composed.
MAX_NAME_INPUT = 120

# Clients show these in place of a name.
_STAND_INS = ("former player", "private player")

_TITLES = ("admin*", "*admin", "*moderator*", "staff", "support", "official", "webmaster")
# These are refused only as a whole name, because they are harmless in one like `square_root`.
_TITLES_ALONE = ("mod", "mods", "root", "system", "owner", "team", "help")

# Combining marks are allowed because some scripts need them. Invisible characters are not.
_USERNAME = regex.compile(r"(?!\p{M})(?:(?!\p{DI})[\p{L}\p{M}\p{Nd}_-]){3,30}")

# Clients shorten a guest's name to this, with four of its hexadecimal digits.
_SHORT_GUEST_NAME = "Guest {number}"
_GUEST_NUMBER = r"(?=[a-f]*\d)[0-9a-f]{4,}"
_SEPARATORS = regex.compile(r"[\s_-]")
# A guest's whole name, as `lookalikes.skeleton` spells it: there, most digits become letters.
_GUEST_NAME = regex.compile(r"guest[a-f2689oist]{12}")

_REORDERING = regex.compile(r"\p{Bidi_Control}")
_CONTROL = regex.compile(r"\p{Cc}")
_VISIBLE = regex.compile(r"[^\p{Z}\p{C}\p{M}\p{DI}\u2800]")


def tidy(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip()


def tidy_shown_name(name: str) -> str:
    """Return the name on one line, without characters that could reorder the text around it.

    Raise `ValidationError` if it has control characters, or no visible ones.
    """
    name = " ".join(_REORDERING.sub("", name).split())
    if _CONTROL.search(name):
        raise ValidationError(_("Leave out control characters."), "invalid")
    if not _VISIBLE.search(name):
        raise ValidationError(_("Give it a name that can be seen."), "blank")
    return unicodedata.normalize("NFC", name)


def key(name: str) -> str:
    """Return the form in which names are compared, which ignores case and Unicode normalization."""
    return tidy(tidy(name).casefold())


def person_key(name: str) -> str:
    """Return the form in which people's names are compared, which also ignores spaces."""
    return "".join(key(name).split())


def validate_username(name: str) -> None:
    if key(name) in RESERVED:
        raise ValidationError(_("This name is reserved; choose another."), "username_reserved")
    # Refuse letters that this Python's Unicode data lacks, since `key` could not normalize them.
    if not (_USERNAME.fullmatch(tidy(name)) and tidy(name).isprintable()):
        raise ValidationError(_("A username is 3 to 30 letters, digits, _ or -."), "invalid")


def validate_new_username(name: str, current: str | None = None) -> None:
    """Apply the extra rules for a newly chosen name. An account may keep its `current` name."""
    if key(name) == key(current or ""):
        return
    code = "username_not_allowed"
    if _is_short_guest_name(name) or _GUEST_NAME.fullmatch(lookalikes.skeleton(tidy(name))):
        raise ValidationError(_("This name could be taken for a guest's; choose another."), code)
    validate_shown_name(name, code=code)


def clean_display_name(name: str, current: str | None = None) -> str:
    """Return the name as it is stored, or raise `ValidationError`. `current` may be kept."""
    name = tidy_shown_name(name)
    if name == current:
        return name
    if len(name) > MAX_DISPLAY_NAME:
        raise ValidationError(
            _("Use at most {most} characters.").format(most=MAX_DISPLAY_NAME), "max_length"
        )
    if _is_short_guest_name(name):
        raise ValidationError(
            _("This name could be taken for a guest's; choose another."), "name_not_allowed"
        )
    # Clients put an @ before the username that they show beside a display name.
    if "@" in tidy(name):
        raise ValidationError(
            _("A name with an @ could be taken for a username; choose another."), "name_not_allowed"
        )
    validate_shown_name(name, reserved=_stand_ins())
    return name


def validate_shown_name(
    name: str,
    *,
    allow_titles: bool = False,
    reserved: tuple[str, ...] = (),
    code: str = "name_not_allowed",
) -> None:
    """Raise `ValidationError` if a new name is not fit for other people to see.

    Call this only for a name that is being set or changed, so that existing names stay. Pass
    `allow_titles` for a private thing, or one named by staff: it may then use staff titles and the
    site's name. `reserved` lists phrases that only the site's own things may have in their names.
    """
    name = tidy(name)
    if any(lookalikes.is_disguised(word) for word in name.split()):
        raise ValidationError(
            _("This name mixes alphabets so that it can be taken for another; choose another."),
            code,
        )
    if not allow_titles and _poses_as_staff(name):
        raise ValidationError(
            _("This name could be taken for the site's or its staff's; choose another."), code
        )
    if lookalikes.holds_word(name, reserved):
        raise ValidationError(
            _("This name could be taken for one of the site's own; choose another."), code
        )
    if lookalikes.holds_word(name, tuple(settings.REFUSED_WORDS)):
        raise ValidationError(
            _("This name holds a word that the site does not allow; choose another."), code
        )


def _translations(message: str) -> list[str]:
    """Return one of the web client's messages in each of the site's languages that has it."""
    translated = (client_catalogue(code).get(message) for code in languages.codes())
    return [text for text in translated if isinstance(text, str)]


def _stand_ins() -> tuple[str, ...]:
    return (*_STAND_INS, *(text for each in _STAND_INS for text in _translations(f"A {each}")))


def _is_short_guest_name(name: str) -> bool:
    for form in (_SHORT_GUEST_NAME, *_translations(_SHORT_GUEST_NAME)):
        words = _SEPARATORS.sub("", key(form)).split("{number}")
        pattern = _GUEST_NUMBER.join(map(regex.escape, words))
        if regex.fullmatch(pattern, _SEPARATORS.sub("", key(name))):
            return True
    return False


def _poses_as_staff(name: str) -> bool:
    sites = ("Rollbook", settings.SITE_NAME)
    as_site = (
        site + title.strip("*") for site in sites for title in ("", *_TITLES, *_TITLES_ALONE)
    )
    is_title = lookalikes.reads_as(name.rstrip("0123456789_-"), _TITLES_ALONE)
    return is_title or lookalikes.holds_word(name, (*_TITLES, *as_site))
