from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from accounts import services
from accounts.models import Token
from accounts.tasks import clear_expired
from tests.api_client import PASSWORD, Api, invalid_fields, refused


def works(client):
    return client.get("/me").status_code == 200


def test_devices_are_listed_and_signed_out(ada, bob):
    phone = Api().sign_in("ada")
    first = ada.read("/tokens", limit=1)
    [newer], [older] = first["results"], ada.read(first["next"])["results"]
    assert (newer["current"], older["current"]) == (False, True)
    assert refused(bob.send("DELETE", f"/tokens/{newer['id']}")) == (404, "not_found")
    assert ada.send("DELETE", f"/tokens/{newer['id']}").status_code == 204
    assert (works(ada), works(phone)) == (True, False)
    ada.send("DELETE", "/tokens/current")
    assert not works(ada)


def test_expiry_slides_with_use_and_a_guests_token_lasts(ada, bob):
    guest = Api().as_guest()
    with time_machine.travel(timezone.now() + timedelta(days=89)) as clock:
        assert works(ada)
        clock.shift(timedelta(days=2))
        assert (works(ada), works(bob)) == (True, False)
        clock.shift(timedelta(days=3650))
        clear_expired()
        assert (works(ada), works(guest)) == (False, True)
    assert Token.objects.count() == 1


def test_changing_the_password_signs_out_the_other_devices(ada):
    phone = Api().sign_in("ada")
    change = {"current_password": "not it", "new_password": "a larger straight"}
    assert invalid_fields(ada.post("/me/password", change)) == ["current_password"]
    assert ada.post("/me/password", {**change, "current_password": PASSWORD}).status_code == 204
    assert (works(ada), works(phone)) == (True, False)
    assert works(Api().sign_in("ada", "a larger straight"))


@pytest.mark.parametrize("overtaker", ["password change", "deletion"])
def test_a_sign_in_that_is_overtaken_gets_no_token(ada, anyone, monkeypatch, overtaker):
    def sign_in_slowly(*credentials, sign_in=services.sign_in):
        account = sign_in(*credentials)
        if overtaker == "deletion":
            services.delete(account.id)
        else:
            ada.post("/me/password", {"current_password": PASSWORD, "new_password": "a new one!"})
        return account

    monkeypatch.setattr(services, "sign_in", sign_in_slowly)
    late = anyone.post("/tokens", {"username": "ada", "password": PASSWORD})
    assert refused(late) == (401, "invalid_credentials")
