"""Validation of a contest's name, shared by the API and the admin."""

from django.utils.translation import override

from accounts.names import validate_shown_name
from config import languages
from games.contests.models import daily_name
from games.projections import rulesets
from games.translating import translate


def validate_new(name: str, *, allow_titles: bool) -> None:
    """Raise `ValidationError` if the name is unfit to be shown, or poses as a daily challenge."""
    offered = [entry.ruleset for entry in rulesets.offered()]
    subjects = ["challenge", *(each.name for each in offered)]
    like_a_daily = [phrase for each in subjects for phrase in (f"daily {each}", f"{each} daily")]
    for code in languages.codes():
        with override(code):
            # Without its day, so that a name cannot pose as any day's challenge.
            like_a_daily += [translate(daily_name(each.texts.name, "")) for each in offered]
    validate_shown_name(name, allow_titles=allow_titles, reserved=tuple(like_a_daily))
