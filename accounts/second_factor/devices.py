"""An account's authenticator app and its recovery codes, which django-otp calls devices."""

from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django_otp.models import Device
from django_otp.plugins.otp_static.models import StaticDevice, StaticToken
from django_otp.plugins.otp_totp.models import TOTPDevice

from accounts.models import Account

RECOVERY_CODES = 10
APP_DIGITS = 6


def app_of(account_id: UUID) -> TOTPDevice | None:
    return TOTPDevice.objects.filter(user_id=account_id, confirmed=True).first()


def recovery_codes(account_id: UUID) -> list[str]:
    unused = StaticToken.objects.filter(device__user_id=account_id).order_by("id")
    return list(unused.values_list("token", flat=True))


@transaction.atomic
def set_up(account: Account, key: str, code: str) -> TOTPDevice:
    """Replace the account's app and recovery codes, if `code` shows that the app has this key."""
    Account.objects.select_for_update().get(id=account.id)
    remove(account.id)
    app = TOTPDevice.objects.create(user=account, name="authenticator app", key=key)
    if not app.verify_token(code):
        raise ValidationError("That is not the app's code. Check that your phone's clock is right.")
    codes = StaticDevice.objects.create(user=account, name="recovery codes")
    StaticToken.objects.bulk_create(
        StaticToken(device=codes, token=StaticToken.random_token()) for _ in range(RECOVERY_CODES)
    )
    return app


def verify(account_id: UUID, code: str) -> Device:
    """Return the device that accepts this code, which cannot be used again."""
    kind = TOTPDevice if len(code) == APP_DIGITS and code.isdecimal() else StaticDevice
    refusal = "That code is wrong, or has been used."
    # Lock the device, so that guesses take turns. Raise after the commit, so that each one counts.
    with transaction.atomic():
        for device in kind.objects.filter(user_id=account_id, confirmed=True).select_for_update():
            is_allowed, why = device.verify_is_allowed()
            if not is_allowed:
                wait = int((why["locked_until"] - timezone.now()).total_seconds()) + 1
                refusal = f"There have been wrong codes. Try again in {wait} s."
            elif device.verify_token(code):
                return device
    raise ValidationError(refusal)


def remove(account_id: UUID) -> None:
    for kind in (TOTPDevice, StaticDevice):
        kind.objects.filter(user_id=account_id).delete()
