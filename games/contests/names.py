"""Validation of a contest's name, shared by the API and the admin."""

from accounts.names import validate_shown_name
from games.projections import rulesets


def validate_new(name: str, *, allow_titles: bool) -> None:
    """Raise `ValidationError` if the name is unfit to be shown, or poses as a daily challenge."""
    subjects = ["challenge", *(entry.ruleset.name for entry in rulesets.offered())]
    like_a_daily = [phrase for each in subjects for phrase in (f"daily {each}", f"{each} daily")]
    validate_shown_name(name, allow_titles=allow_titles, reserved=tuple(like_a_daily))
