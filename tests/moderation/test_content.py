"""Reporting what players make, and what a ban does to it."""

from uuid import uuid4

import pytest

from games.contests import announcing, closing, tasks
from games.contests.models import Contest
from games.contests.user_content import OF_BANNED_HOSTS
from tests.api_client import Api, invalid_fields, ok, refused
from tests.contests.steps import at, close, host, later, play, score
from tests.friends.people import ask, friends
from tests.moderation.steps import impose, lift
from tests.notices.test_games import kinds
from tests.racing import held


def listed():
    return {each["name"] for each in Api().read("/contests", kind="hosted")["results"]}


def work():
    tasks.stop_contests_of_banned_hosts()
    closing.close_due()
    announcing.tell_entrants()


def report(client, query=None, **body):
    return client.post("/reports", {"reason": "name", **body}, **(query or {}))


def test_a_ban_hides_and_closes_the_hosts_contests(staff, ada, bob, cy):
    close(host(ada, name="Spam past"))
    running = host(ada, name="Spam now")
    planned = host(ada, name="Spam soon", starts_at=later(minutes=30))
    host(bob, name="Honest")
    game = play(bob, running)
    ok(bob.post(at(planned, "enter")))

    ban = impose(staff, "ban", player="ada")
    assert listed() == {"Honest"}
    assert cy.read("/contests", kind="daily")["results"] != []
    assert refused(cy.post(at(running, "play"))) == (409, "contest_not_open")
    work()
    seen = [bob.read(at(contest)) for contest in (running, planned)]
    assert [(each["status"], each["cancelled"]) for each in seen] == [
        ("closed", False),
        ("closed", True),
    ]
    assert bob.read(f"/games/{game['id']}")["status"] == "abandoned"
    assert kinds(bob) == ["contest_ended"] * 2
    for path in ("/contests", "/me/notices", "/me/export", at(running)):
        assert "Spam" not in bob.get(path).text

    lift(staff, ban)
    assert listed() == {"Honest", "Spam past", "Spam now", "Spam soon"}


def test_a_ban_that_is_lifted_at_once_closes_nothing(staff, ada):
    contest = host(ada)
    lift(staff, impose(staff, "ban", player="ada"))
    work()
    assert ada.read(at(contest))["status"] == "open"


@pytest.mark.django_db(transaction=True)
def test_a_locked_contest_delays_neither_the_ban_nor_the_others(staff, ada):
    contests = [host(ada), host(ada)]
    with held(Contest.objects.get(id=contests[0]["id"])):
        impose(staff, "ban", player="ada")
        work()
        assert [Api().read(at(each))["status"] for each in contests] == ["open", "closed"]
    OF_BANNED_HOSTS.try_again(OF_BANNED_HOSTS.queue())
    work()
    assert Api().read(at(contests[0]))["status"] == "closed"


def test_a_banned_entrant_is_not_counted_until_the_ban_is_lifted(staff, ada, bob, cy):
    contest = host(ada)
    score(bob, contest), ok(cy.post(at(contest, "enter")))
    bans = [impose(staff, "ban", player=name) for name in ("bob", "cyd")]
    assert ada.read(at(contest))["entrants"] == 0
    lift(staff, bans[0])
    assert ada.read("/contests", kind="hosted")["results"][0]["entrants"] == 1


def test_a_ban_withdraws_friend_requests_and_their_notices(staff, ada, bob):
    ok(ask(ada, bob))
    assert kinds(bob) == ["friend_request"]
    impose(staff, "ban", player="ada")
    assert (friends(bob), kinds(bob)) == ({}, [])


def test_a_report_of_a_contest_is_about_its_host_unless_it_names_a_player(staff, ada, bob, cy):
    contest = host(ada)
    sent = ok(report(bob, contest_id=contest["id"].upper()), 201)
    assert (sent["player"]["username"], sent["contest_id"]) == ("ada", contest["id"])
    named = ok(report(bob, contest_id=contest["id"], player="cyd"), 201)
    assert named["player"]["username"] == "cyd"
    assert ok(report(bob, player="cyd"), 201)["contest_id"] is None
    for rows in (staff.read("/reports")["results"][::-1], bob.read("/me/export")["reports"]):
        assert [row["contest_id"] for row in rows] == [contest["id"], contest["id"], None]


def test_a_report_needs_somebody_to_be_about_and_a_contest_that_can_be_seen(ada, bob):
    private, daily = host(ada, visibility="private"), ada.read("/daily/hizee")
    for nobody in ({}, {"contest_id": daily["id"]}):
        assert invalid_fields(report(bob, **nobody)) == ["player"]
    assert invalid_fields(report(ada, contest_id=private["id"])) == ["player"]
    for unseen in (private["id"], str(uuid4()), "soon", 7):
        assert invalid_fields(report(bob, contest_id=unseen)) == ["contest_id"]
    ok(report(bob, {"code": private["share_code"]}, contest_id=private["id"]), 201)


def test_the_admin_shows_what_was_reported_and_finds_contests_by_host(admin, ada, bob):
    contest, other = host(ada, name="<b>Nasty</b>"), host(bob)
    sent = ok(report(bob, contest_id=contest["id"]), 201)
    ok(ada.send("PATCH", at(contest), {"name": "Nice"}))
    reports, contests = "/admin/moderation/report/", "/admin/contests/contest/"
    for page in (admin.get(reports).text, admin.get(f"{reports}{sent['id']}/change/").text):
        assert f'{contests}{contest["id"]}/change/">&lt;b&gt;Nasty' in page
        assert f"{contests}?q={ada.account['id']}" in page
    for search in ("ADA", ada.account["id"], "nic"):
        page = admin.get(contests, {"q": search}).text
        assert (contest["id"] in page, other["id"] in page) == (True, False)
    ada.send("DELETE", "/me")
    assert "Nasty" not in admin.get(reports).text
