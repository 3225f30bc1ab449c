"""Keep every page of the admin from a session that still owes a second factor."""

from typing import Any, cast

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponseBase
from django.urls import reverse
from django_otp.middleware import OTPMiddleware

from accounts.second_factor import devices
from config.admin_middleware import is_admin
from config.middleware import Handler

_ALWAYS_OPEN = ("admin:login", "admin:logout", "second_factor:verify", "second_factor:set_up")


def second_factor(get_response: Handler) -> Handler:
    def guard(request: HttpRequest) -> HttpResponseBase:
        owed = owed_page(request)
        if owed and request.path_info not in map(reverse, _ALWAYS_OPEN):
            return redirect_to_login(request.get_full_path(), owed)
        return get_response(request)

    guarded = cast(Handler, OTPMiddleware(guard))
    return lambda request: (guarded if is_admin(request) else get_response)(request)


def owed_page(request: HttpRequest) -> str | None:
    """Return the name of the page that this session must pass before it may use the admin."""
    user: Any = request.user
    if not user.is_staff or user.is_verified():
        return None
    if devices.app_of(user.pk):
        return "second_factor:verify"
    return "second_factor:set_up" if settings.SECOND_FACTOR_IS_REQUIRED else None
