"""The admin's pages that set up, ask for and turn off a second factor."""

import textwrap
from base64 import b32encode
from collections.abc import Callable
from typing import Any, cast

import django_otp
import segno
from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django_otp.models import Device
from django_otp.plugins.otp_totp.models import TOTPDevice, default_key

from accounts.models import Account
from accounts.second_factor import devices
from accounts.second_factor.middleware import owed_page
from config.api import throttling
from config.api.problems import Problem

# The key that is being set up stays in the session, where someone else with the password cannot
# read it.
NEW_KEY = "second_factor_key"


class CodeForm(forms.Form):
    code = forms.CharField(
        max_length=50,
        widget=forms.TextInput(
            {"autocomplete": "one-time-code", "autocapitalize": "none", "spellcheck": "false"}
        ),
    )

    def clean_code(self) -> str:
        return "".join(self.cleaned_data["code"].replace("-", " ").lower().split())


def overview(request: HttpRequest) -> HttpResponse:
    me = _account(request)
    if not (app := devices.app_of(me.id)):
        return redirect("second_factor:set_up")
    if request.method == "POST" and not settings.SECOND_FACTOR_IS_REQUIRED:
        devices.remove(me.id)
        messages.success(request, "Your second factor is off.")
        return redirect("admin:index")
    codes = devices.recovery_codes(me.id)
    return _page(request, "overview", "Your second factor", app=app, codes=codes)


def set_up(request: HttpRequest) -> HttpResponse:
    me = _account(request)
    if owed_page(request) == "second_factor:verify":  # A password alone must not replace an app.
        return redirect_to_login(request.get_full_path(), "second_factor:verify")
    if request.method == "POST" and NEW_KEY not in request.session:  # It was sent twice.
        return redirect("second_factor:overview")
    key = request.session.setdefault(NEW_KEY, default_key())
    form = CodeForm(request.POST or None)
    if _passes(request, form, lambda code: devices.set_up(me, key, code)):
        del request.session[NEW_KEY]
        messages.success(request, "Your second factor is on. Save your recovery codes now.")
        return redirect("second_factor:overview")
    app = TOTPDevice(user=me, key=key)
    return _page(
        request,
        "set_up",
        "Set up a second factor",
        form=form,
        replaces=bool(devices.app_of(me.id)),
        link=app.config_url,
        qr_code=segno.make_qr(app.config_url).svg_inline(scale=5, light="white", title="QR code"),
        key=" ".join(textwrap.wrap(b32encode(app.bin_key).decode(), 4)),
    )


def verify(request: HttpRequest) -> HttpResponse:
    me, form = _account(request), CodeForm(request.POST or None)
    is_owed = owed_page(request) == "second_factor:verify"
    if is_owed and not _passes(request, form, lambda code: devices.verify(me.id, code)):
        form.fields["code"].widget.attrs["autofocus"] = True
        return _page(request, "verify", "Enter your code", form=form)
    wanted = request.GET.get("next", "")
    is_ours = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None)
    return redirect(wanted if is_ours else "admin:index")


def _passes(request: HttpRequest, form: CodeForm, check: Callable[[str], Device]) -> bool:
    """Mark the session as verified if `check` accepts the code, or else put why in the form."""
    if not form.is_valid():
        return False
    try:
        throttling.count("sign_in", throttling.address(request))
        device = check(form.cleaned_data["code"])
    except Problem as problem:
        form.add_error("code", problem.document["detail"])
        return False
    except forms.ValidationError as error:
        form.add_error("code", error)
        return False
    request.session.cycle_key()
    django_otp.login(request, device)
    if not isinstance(device, TOTPDevice):
        left = len(devices.recovery_codes(device.user_id))
        advice = "If your phone is lost, set up another under Second factor."
        messages.warning(request, f"Recovery codes left: {left}. {advice}")
    return True


def _account(request: HttpRequest) -> Account:
    return cast(Account, request.user)


def _page(request: HttpRequest, name: str, title: str, **context: Any) -> HttpResponse:
    common = {
        **admin.site.each_context(request),
        "title": title,
        "is_nav_sidebar_enabled": False,
        "is_required": settings.SECOND_FACTOR_IS_REQUIRED,
    }
    return render(request, f"admin/second_factor/{name}.html", common | context)
