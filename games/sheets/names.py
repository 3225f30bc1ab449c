"""Check, compare and show the names of a sheet's players."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts import names
from games.rules.messages import Message, english, msg
from games.sheets.models import MAX_NAME_LENGTH


def cleaned(name: str) -> str:
    """Return a new name on one line, or raise `ValidationError` if it is unfit to be shown."""
    name = names.tidy_shown_name(name)
    if len(name) > MAX_NAME_LENGTH:
        raise ValidationError(
            _("A name has at most {most} characters.").format(most=MAX_NAME_LENGTH), "max_length"
        )
    names.validate_shown_name(name, allow_titles=True)
    return name


def shown(number: int, name: str, username: str | None) -> str:
    """Return what to call a player in a file. One whose name was erased goes by their number."""
    return name or username or english(numbered(number))


def numbered(number: int) -> Message:
    # Translators: stands in for a name that was erased or is hidden.
    return msg("Player {number}", number=number)
