import hashlib

import pytest
from django.test import Client

from accounts.models import Account
from games.contests import announcing, closing
from games.contests.models import Contest
from tests.api_client import Api, invalid_fields, ok, refused
from tests.contests.steps import at, close, host, later, play, score, table, terms, total
from tests.notices.test_games import kinds


def listed(client, **query):
    return [each["name"] for each in client.read("/contests", kind="hosted", **query)["results"]]


def test_a_contest_is_committed_to_from_the_start(ada):
    contest = host(ada, games=3)
    assert (contest["status"], contest["kind"], contest["me"]) == ("open", "hosted", None)
    assert (contest["secrets"], contest["par"], len(set(contest["commitments"]))) == (None, None, 3)
    secrets = ok(ada.post(at(contest, "close")))["secrets"]
    digests = [hashlib.sha256(bytes.fromhex(secret)).hexdigest() for secret in secrets]
    assert digests == contest["commitments"]


@pytest.mark.parametrize(
    ("field", "changes"),
    [
        ("ends_at", lambda: {"ends_at": later(minutes=-1)}),
        ("ends_at", lambda: {"starts_at": later(hours=2)}),
        ("ends_at", lambda: {"ends_at": later(days=32)}),
        *(
            ("ends_at", lambda time=time: {"ends_at": time})
            for time in ("soon", 5, None, "9999-12-31T23:59:59-12:00", "2026-02-30T10:00Z")
        ),
        ("starts_at", lambda: {"starts_at": "0001-01-01T00:00:00+12:00"}),
        *(("games", lambda n=n: {"games": n}) for n in (0, 11, "2")),
        *(
            ("name", lambda name=name: {"name": name})
            for name in ("", " \n", "\u200b\u3164", "x" * 81, "a\0b", "\ud800", 7)
        ),
        ("loaded_dice", lambda: {"loaded_dice": True}),
    ],
)
def test_wrong_terms_are_named(ada, field, changes):
    assert set(invalid_fields(ada.post("/contests", terms(**changes())))) <= {field, "body"}
    assert not Contest.objects.exists()


def test_terms_as_people_write_them(ada):
    ends_at = later(days=1)[:16].replace("T", " ")
    contest = host(
        ada, name=" Zoë\u202e's\n night 👩‍👧 ", ends_at=ends_at, starts_at=later(days=-1)
    )
    assert (contest["name"], contest["status"]) == ("Zoë's night 👩‍👧", "open")
    assert contest["ends_at"] == f"{ends_at.replace(' ', 'T')}:00Z"


def test_hosting_is_limited_and_safe_to_retry(ada, settings):
    settings.RATE_LIMITS_ON = True
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"contest": (1, 60)}
    assert invalid_fields(ada.post("/contests", terms(games=0))) == ["games"]
    body, key = terms(), {"Idempotency-Key": "k"}
    assert len({ok(ada.post("/contests", body, headers=key), 201)["id"] for _ in "12"}) == 1
    assert refused(ada.post("/contests", body)) == (429, "rate_limited")


def test_guests_host_none_and_enter_only_where_they_are_welcome(ada):
    guest = Api().as_guest()
    for answer in (guest.post("/contests", terms()), guest.post(at(host(ada), "play"))):
        assert refused(answer) == (403, "full_account_needed")
    assert play(guest, host(ada, guests=True))["status"] == "active"


def test_a_private_contest_and_its_games_open_to_its_code_its_host_and_its_entrants(ada, bob, cy):
    contest, stranger = host(ada, visibility="private"), Api().as_guest()
    code = contest["share_code"]
    assert refused(bob.post(at(contest, "play"), code="wrong")) == (404, "not_found")
    assert (listed(bob), bob.read(at(contest), code=code)["share_code"]) == ([], None)
    game = f"/games/{score(bob, contest, code=code)['id']}"
    assert ok(cy.post(at(contest, "enter"), code=code))["entrants"] == 2
    assert listed(cy) == listed(ada, hosting=True) == ["League night"]
    assert listed(cy, hosting=True) == listed(ada, entered=True) == []
    assert stranger.get(game, code=code).status_code == 404
    close(contest)
    assert [each.get(game).status_code for each in (ada, bob, cy, stranger)] == [200] * 3 + [404]
    assert stranger.read(game, code=code)["visibility"] == "private"
    assert stranger.read("/games")["results"] == []


def test_entrants_are_told_of_the_start_and_the_end_once(ada, bob):
    contest = host(ada, starts_at=later(minutes=5))
    for _ in "12":
        assert ok(bob.post(at(contest, "enter")))["entrants"] == 1
    assert refused(bob.post(at(contest, "play"))) == (409, "contest_not_open")
    assert (listed(bob, status="upcoming"), listed(bob, status="open")) == (["League night"], [])
    announcing.tell_entrants()
    assert kinds(bob) == []
    Contest.objects.update(starts_at=later(minutes=-1))
    announcing.ANNOUNCEMENTS.queue().update(run_at=later(minutes=-1))
    announcing.tell_entrants(), close(contest)
    announcing.tell_entrants(), announcing.tell_entrants()
    assert (kinds(bob), kinds(ada)) == (["contest_started", "contest_ended"], ["contest_ended"])
    assert bob.read("/me/notices")["results"][0]["contest_id"] == contest["id"]


def test_only_a_host_who_has_not_played_closes_early(ada, bob):
    contest = host(ada)
    assert refused(bob.post(at(contest, "close"))) == (403, "not_host")
    assert ok(ada.post(at(contest, "close")))["status"] == "closed"
    for action in ("close", "play", "enter"):
        assert refused(ada.post(at(contest, action))) == (409, "contest_not_open")
    assert kinds(ada) == []
    play(ada, contest := host(ada))
    assert refused(ada.post(at(contest, "close"))) == (409, "host_has_played")


def test_staff_rename_and_close(ada):
    contest, staff = host(ada, name="<b>Rude</b>"), Client()
    staff.force_login(Account.objects.create_superuser("boss"))
    pages = "/admin/contests/contest/"
    assert "&lt;b&gt;Rude" in staff.get(pages).text
    for term, is_found in [("ada", True), ("rude", True), ("boss", False)]:
        assert (contest["id"] in staff.get(pages, {"q": term}).text) == is_found
    assert "errorlist" in staff.post(f"{pages}{contest['id']}/change/", {"name": "\u200b"}).text
    staff.post(f"{pages}{contest['id']}/change/", {"name": "Polite"})
    staff.post(pages, {"action": "close_now", "_selected_action": contest["id"]})
    assert ada.read(at(contest))["name"] == "Polite"
    assert refused(ada.post(at(contest, "play"))) == (409, "contest_not_open")


def test_export_and_erasure(ada, bob, cy):
    own, other = host(ada, name="Ada's party"), host(bob)
    game = score(ada, own)
    ok(ada.post(at(other, "enter")))
    exported = {each["id"]: each["me"] for each in ada.read("/me/export")["contests"]}
    assert (exported[own["id"]]["total"], exported[other["id"]]["games"]) == (total(game), 0)
    assert ada.send("DELETE", "/me").status_code == 204
    left = cy.read(at(own))
    assert (left["name"], left["host"]["username"], left["status"]) == ("Contest", None, "open")
    assert (table(cy, own), cy.read(at(other))["entrants"]) == ([(1, None, total(game))], 0)


def test_a_restore_names_the_contests_that_run_again(ada):
    running, over = host(ada, name="Still\ton"), host(ada)
    close(over), ada.read("/daily/hizee")
    [_, line] = closing.warn_of_reopened().splitlines()
    assert running["id"] in line
