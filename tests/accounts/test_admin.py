import pytest

from accounts.models import Account
from games.models import Event, GameKeys
from tests.api_client import PASSWORD, Api, refused


@pytest.fixture
def staff(client, db):
    Account.objects.create_superuser("Root", PASSWORD)
    client.post("/admin/login/", {"username": "root", "password": PASSWORD})
    return client


def test_finding_and_deactivating_an_account(staff, ada, bob):
    found = staff.get("/admin/accounts/account/", {"q": "ADA"}).text
    assert (ada.account["id"] in found, bob.account["id"] in found) == (True, False)
    chosen = {"_selected_action": ada.account["id"]}
    staff.post("/admin/accounts/account/", {"action": "deactivate", **chosen})
    assert refused(ada.get("/me")) == (401, "not_authenticated")
    sign_in = Api().post("/tokens", {"username": "ada", "password": PASSWORD})
    assert refused(sign_in) == (401, "invalid_credentials")
    staff.post(f"/admin/accounts/account/{ada.account['id']}/change/", {"is_active": "on"})
    assert ada.read("/me") == ada.account


def test_games_and_events_can_be_read_but_not_edited_and_show_no_secret(staff, ada):
    game = ada.create(visibility="private")
    keys, event = GameKeys.objects.get(), Event.objects.first()
    lists = [f"/admin/games/{name}/?q={game['id']}" for name in ("game", "event")]
    rows = [f"/admin/games/game/{game['id']}", f"/admin/games/event/{event.id}"]
    for page in lists + [f"{row}/change/" for row in rows]:
        text = staff.get(page).text
        assert game["id"] in text
        assert keys.share_code not in text
        assert bytes(keys.secret).hex() not in text
    for page in [f"{row}/{action}/" for row in rows for action in ("change", "delete")]:
        assert staff.post(page, {"post": "yes"}).status_code == 403


def test_a_player_cannot_sign_in(client, ada):
    client.post("/admin/login/", {"username": "ada", "password": PASSWORD})
    assert client.get("/admin/").status_code == 302
