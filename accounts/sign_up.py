"""Refuse strangers an account on a site whose sign-up is closed."""

from django.conf import settings
from django.utils.translation import gettext as _

from config.api.problems import Problem

ERRORS = {403: ["sign_up_closed"]}


def require_open() -> None:
    """Call this before a request makes an account or upgrades a guest, unless a key sent it."""
    if not settings.SIGN_UP_IS_OPEN:
        detail = _("Sign-up is closed on this site. Ask whoever runs it for an account.")
        raise Problem(403, "sign_up_closed", detail)
