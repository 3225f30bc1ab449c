"""Enforce `ROLLBOOK_EXPORTS=restricted`, which keeps site-wide exports to keys and staff."""

from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _
from rest_framework.request import Request

from accounts.authentication import caller_or_none
from config.api.problems import Problem
from games.api.base import find_player


def require_allowed(request: Request, query: dict[str, Any]) -> None:
    """Raise a 403 if exports are restricted, and a player asks for rows other than their own."""
    me = caller_or_none(request)
    if not settings.EXPORTS_ARE_RESTRICTED or me is None or me.is_staff:
        return
    if "player" not in query or find_player(request, query["player"]) != me.pk:
        detail = _(
            "On this site only staff may export everyone's data. For yours, add `player=me`."
        )
        raise Problem(403, "not_staff", detail)
