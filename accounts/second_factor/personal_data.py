from datetime import datetime

from msgspec import Struct

from accounts.models import Account
from accounts.personal_data import erases, exports
from accounts.second_factor import devices
from accounts.tokens import Caller


class SecondFactor(Struct):
    """The authenticator app with which you sign in to the admin. Its key is never exported."""

    created_at: datetime
    last_used_at: datetime | None
    recovery_codes_left: int


@exports("second_factors", SecondFactor)
def _second_factors(me: Caller) -> list[SecondFactor]:
    if not (app := devices.app_of(me.pk)):
        return []
    return [SecondFactor(app.created_at, app.last_used_at, len(devices.recovery_codes(me.pk)))]


@erases
def _erase(account: Account) -> None:
    devices.remove(account.id)
