import html
import re

import pytest
from django.contrib.admin.models import LogEntry

from accounts.models import Account
from games.moderation.models import Report, Sanction
from tests.api_client import refused
from tests.moderation.steps import board, work
from tests.stats.ended import ended

ACCOUNTS, REPORTS = "/admin/accounts/account/", "/admin/moderation/report/"
SANCTIONS = "/admin/moderation/sanction/"


def follow(admin, page, text):
    [address] = set(re.findall(f'<a href="([^"]*\\?[^"]*)">{text}</a>', page.text))
    return admin.get(html.unescape(address))


def submit(admin, page, **typed):
    return admin.post(f"{SANCTIONS}add/", page.context["adminform"].form.initial | typed)


def act(admin, path, action, *ids, **more):
    return admin.post(path, {"action": action, "_selected_action": ids, **more}, follow=True)


def test_from_a_report_to_the_players_games_and_a_void_and_an_unranking(admin, ada, bob, cy):
    played, unrelated = ended(ada=300, bob=200), ended(cyd=100)
    bob.post("/reports", {"player": "ada", "reason": "cheating", "note": "<b>Look</b>"})
    queue = admin.get(REPORTS)
    assert "&lt;b&gt;Look" in queue.text
    games = follow(admin, queue, "Games")
    assert ("ada 300, bob 200" in games.text, unrelated in games.text) == (True, False)

    assert submit(admin, follow(admin, games, "Void…"), reason="Rigged.").status_code == 302
    assert submit(admin, follow(admin, queue, "Unrank…"), reason="Rigs.").status_code == 302
    assert "Voided" in follow(admin, queue, "Games").text
    assert ada.read(f"/games/{played}")["voided"]
    imposed = Sanction.objects.order_by("kind")
    assert list(imposed.values_list("kind", "reason", "created_by__username")) == [
        ("unrank", "Rigs.", "root"),
        ("void", "Rigged.", "root"),
    ]
    assert "Rigs." in admin.get(f"{SANCTIONS}{imposed[0].id}/change/").text
    assert "Rigged." not in follow(admin, queue, "Sanctions").text

    act(admin, REPORTS, "close", Report.objects.get().id)
    assert Report.objects.get().closed_by.username == "root"
    assert "root" in admin.get(f"{REPORTS}{Report.objects.get().id}/change/").text
    act(admin, SANCTIONS, "lift", *imposed.values_list("id", flat=True))
    assert not ada.read(f"/games/{played}")["voided"]
    assert "lifted already" in act(admin, SANCTIONS, "lift", imposed[0].id).text


def test_the_ban_form_names_the_player_and_follows_a_rename(admin, ada, bob):
    bob.post("/reports", {"player": "ada", "reason": "name"})
    form = follow(admin, admin.get(REPORTS), "Ban…")
    assert "<h1>Sanction ada</h1>" in form.text
    assert f'type="hidden" name="player" value="{ada.account["id"]}"' in form.text
    assert 'name="game_id"' not in form.text

    ada.send("PATCH", "/me", {"username": "grace"})
    address, typed = form.wsgi_request.get_full_path(), {"kind": "ban", "player": ada.account["id"]}
    assert ">grace</a>" in admin.post(address, typed).text  # refused, as it gives no reason
    admin.post(address, typed | {"reason": "Rude."})
    assert "Lifted: ban of grace." in act(admin, SANCTIONS, "lift", Sanction.objects.get().id).text


@pytest.mark.parametrize(
    ("player", "error"),
    [("nobody", "Nobody has this name"), ("root", "yourself"), ("ada", "in force already")],
)
def test_a_wrong_sanction_is_explained(admin, ada, player, error):
    form = {"kind": "ban", "reason": "Why."}
    admin.post(f"{SANCTIONS}add/", {**form, "player": "ada"})
    assert error in admin.post(f"{SANCTIONS}add/", {**form, "player": player}).text
    assert Sanction.objects.count() == 1


def test_deactivating_is_a_ban_and_reactivating_lifts_it(admin, ada, bob):
    ended(ada=300, bob=200)
    table = ada.create(seats="me open")
    act(admin, ACCOUNTS, "deactivate", ada.account["id"])
    work()
    assert (board(bob), bob.read(f"/games/{table['id']}")["status"]) == ([(1, "bob")], "abandoned")
    act(admin, ACCOUNTS, "reactivate", ada.account["id"])
    work()
    assert (board(ada)[0], Sanction.objects.get().lifted_by.username) == ((1, "ada"), "root")


def test_renaming(admin, ada, bob):
    def rename(name):
        form = {"new_username": name, "is_active": "on"}
        return admin.post(f"{ACCOUNTS}{ada.account['id']}/change/", form).text

    for name, error in {"BOB": "is taken", "a": "3 to 30", "admin": "could be taken for"}.items():
        assert error in rename(name)
    rename("player-1")
    assert ada.read("/me")["username"] == "player-1"


def test_deleting_leaves_a_tombstone_and_no_name_and_spares_oneself(admin, ada, bob, staff):
    ended(ada=300, bob=200)
    page = f"{ACCOUNTS}{ada.account['id']}/delete/"
    assert "Are you sure" in admin.get(page).text
    admin.post(page, {"post": "yes"})
    act(admin, ACCOUNTS, "delete_selected", bob.account["id"], post="yes")
    act(admin, ACCOUNTS, "delete_selected", staff.account["id"], post="yes")
    assert refused(ada.get("/me")) == (401, "not_authenticated")
    assert board(staff) == [(1, None), (2, None)]
    logged = set(LogEntry.objects.values_list("object_repr", flat=True))
    assert logged == {ada.account["id"], bob.account["id"]}


def test_staff_without_permissions_see_none_of_it(client, ada):
    Account.objects.update(is_staff=True)
    client.force_login(Account.objects.get())
    for page in (REPORTS, SANCTIONS, f"{SANCTIONS}add/", "/admin/moderation/suspect/"):
        assert client.get(page).status_code == 403
