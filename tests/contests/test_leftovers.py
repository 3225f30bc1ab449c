"""Bans and blocks that no clean-up followed, as under an earlier release or after a crash."""

from accounts.friends.models import Block
from accounts.models import Account
from games.contests.models import Contest
from games.contests.user_content import OF_BANNED_HOSTS
from games.moderation.models import Report
from games.services import evictions
from tests.api_client import ok, refused
from tests.contests.steps import at, host
from tests.friends.people import id_of


def test_a_blocked_entrant_who_was_never_removed_cannot_play(ada, bob):
    contest = host(ada)
    ok(bob.post(at(contest, "enter")))
    Block.objects.create(account_id=id_of(ada), other_id=id_of(bob))
    assert refused(bob.post(at(contest, "play"))) == (403, "not_available")


def test_the_job_that_evicts_a_banned_host_stops_their_contest(ada):
    host(ada)
    Account.objects.update(is_active=False)
    evictions.CLOSED_ACCOUNTS.add(id_of(ada), reason="banned")
    evictions.evict_closed_accounts(), OF_BANNED_HOSTS.drain(10)
    assert Contest.objects.get().is_stopped


def test_no_report_keeps_the_name_that_a_deleted_host_gave(ada, bob, cy):
    about = {"contest_id": host(ada)["id"], "reason": "name"}
    ok(cy.post("/reports", about), 201), ok(cy.post("/reports", {**about, "player": "bob"}), 201)
    ada.send("DELETE", "/me")
    assert set(Report.objects.values_list("content_name", flat=True)) == {""}
