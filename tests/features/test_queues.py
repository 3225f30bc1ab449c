"""No queue waits for one row, and every queue shows in the same metric and admin page."""

from datetime import timedelta
from uuid import uuid4

import psycopg
import pytest
from django.contrib.auth.models import Permission
from django.db.models.functions import Now

from accounts import mail, resets
from accounts.models import Account, Mail
from accounts.notices import inbox
from config.logs import private_id
from config.metrics import exposition
from config.models import Job
from config.queues import transactional
from config.queues.base import QUEUES
from config.queues.jobs import JobQueue
from config.queues.transactional import TRANSACTIONAL_QUEUES
from games.contests import closing
from games.contests.models import Contest, Entry
from games.matchmaking.matching import match_waiting
from games.models import Game
from games.services import evictions
from tests.api_client import Api, ok
from tests.contests.steps import count, host, play, table, time_is_up
from tests.friends.people import block, id_of, invite
from tests.notices.test_games import kinds
from tests.racing import held
from tests.stack import Stack, eventually

with_commits = pytest.mark.django_db(transaction=True)


@pytest.fixture
def job_queue():
    yield lambda handler: JobQueue("trial", handler)
    del QUEUES["trial"], TRANSACTIONAL_QUEUES["trial"]


def row_of(api):
    return Account.objects.get(id=id_of(api))


def a_second_passes():
    Job.objects.exclude(retry_at=None).update(retry_at=Now())


@with_commits
def test_a_locked_account_delays_only_its_own_notices(ada, bob, cy):
    ok(invite(ada, bob, cy), 201)
    with held(row_of(bob)):
        assert (kinds(cy), kinds(bob)) == (["invited"], [])
        inbox.DELAYED.drain(10)
        assert b'rollbook_queue_rows{queue="delayed notices",state="postponed"} 1' in exposition()
    a_second_passes(), inbox.DELAYED.drain(10)
    assert (kinds(bob), Job.objects.count()) == (["invited"], 0)


@with_commits
def test_a_delayed_invitation_is_dropped_after_a_block(ada, bob):
    ok(invite(ada, bob), 201)
    with held(row_of(ada)):
        assert kinds(bob) == []
    block(bob, ada)
    inbox.DELAYED.drain(10)
    assert (kinds(bob), Job.objects.count()) == ([], 0)


@with_commits
def test_a_locked_account_delays_only_its_own_mail(mailoutbox):
    players = [Api().sign_up(name, email=f"{name}@example.com") for name in ("ada", "bob")]
    resets.request("ada@example.com"), resets.request("bob@example.com")
    with held(row_of(players[0])):
        mail.send_due()
    assert [sent.to for sent in mailoutbox] == [["bob@example.com"]]
    assert mail.MAIL.postponed().update(next_try_at=Now()) == 1
    mail.send_due()
    assert (len(mailoutbox), Mail.objects.count()) == (2, 0)


@with_commits
def test_a_locked_account_keeps_nobody_else_from_a_match(ada, bob, cy):
    for each in (ada, bob, cy):
        ok(each.send("PUT", "/me/ticket", {"ruleset": "hizee"}))
    with held(row_of(ada)):
        match_waiting()
    statuses = [each.read("/me/ticket")["status"] for each in (ada, bob, cy)]
    assert statuses == ["waiting", "matched", "matched"]


@with_commits
def test_a_locked_game_delays_only_its_own_eviction(ada):
    locked, free = (Game.objects.filter(id=ada.create()["id"]) for _ in range(2))
    ada.send("DELETE", "/me")
    with held(locked.get()):
        evictions.evict_closed_accounts()
    assert (locked.get().status, free.get().status) == ("active", "abandoned")
    a_second_passes(), evictions.evict_closed_accounts()
    assert locked.get().status == "abandoned"


@with_commits
def test_a_locked_contest_or_host_delays_no_other_close(ada, bob):
    locked, free = host(bob), host(ada)
    time_is_up(locked), time_is_up(free)
    with held(Contest.objects.get(id=locked["id"]), row_of(ada)):
        closing.close_due()
    assert [str(each.id) for each in closing.due()] == [locked["id"]]
    inbox.DELAYED.drain(10)
    assert kinds(ada) == ["contest_ended"]


@with_commits
def test_a_handler_that_waits_for_a_row_has_only_that_job_postponed(job_queue, ada, bob, cy):
    def promote(jobs):
        Account.objects.filter(id__in=[job.subject_id for job in jobs]).update(is_staff=True)

    queue = job_queue(promote)
    for each in (ada, bob, cy):
        queue.add(id_of(each))
    with held(row_of(bob)):
        queue.drain(10)
    assert [row_of(each).is_staff for each in (ada, bob, cy)] == [True, False, True]
    assert queue.counts() | {"waiting": 0} == {"waiting": 0, "postponed": 1, "set_aside": 0}
    assert queue.postponed().get().failures == 0


def test_postponed_jobs_do_not_keep_a_drain_from_the_rest(job_queue, db, monkeypatch):
    monkeypatch.setattr(transactional, "POSTPONED_FOR", timedelta(0))
    tried = []

    def skip(jobs):
        tried.extend(jobs)
        assert len(tried) < 10
        return jobs

    queue = job_queue(skip)
    queue.add(uuid4()), queue.add(uuid4()), queue.drain(1)
    assert (len(set(tried)), len(tried), queue.postponed().count()) == (2, 2, 2)


@with_commits
def test_a_locked_entry_delays_only_its_own_standing(ada, bob):
    contest = host(ada)
    for each in (ada, bob):
        each.do(each.play_turn(play(each, contest)), "resign")
    with held(Entry.objects.get(account=id_of(ada))):
        count()
    assert [name for _, name, _ in table(bob, contest)] == ["bob"]


@with_commits
def test_a_locked_leased_row_keeps_no_other_from_being_removed():
    mails = [Mail.objects.create(email=f"{name}@example.com") for name in "ab"]
    with held(mails[0]):
        mail.MAIL.fail(mails[0], "TimeoutError", None), mail.MAIL.remove(mails)
    assert list(Mail.objects.values_list("email", "failures")) == [("a@example.com", 0)]


def test_staff_see_every_queue_and_retry_what_failed(job_queue, ada, client):
    hidden = private_id()

    def fail(jobs):
        raise ValueError(f"<b>Not {hidden}</b>")

    queue = job_queue(fail)
    queue.add(uuid4()), queue.drain(10)
    mail.MAIL.fail(Mail.objects.create(email="a@example.com"), "TimeoutError", None)
    for name in ("trial", "mail"):
        assert f'rollbook_queue_rows{{queue="{name}",state="set_aside"}} 1' in exposition().decode()

    Account.objects.update(is_staff=True)
    client.force_login(row_of(ada))
    assert client.get("/admin/config/job/").status_code == 403
    row_of(ada).user_permissions.add(Permission.objects.get(codename="view_job"))
    page = client.get("/admin/config/job/").text
    assert all(word in page for word in [*QUEUES, "TimeoutError", "&lt;b&gt;Not"])
    assert str(hidden) not in page
    assert client.post("/admin/config/job/", {"queue": "mail"}).status_code == 403

    row_of(ada).user_permissions.add(Permission.objects.get(codename="change_job"))
    for name in ("trial", "mail"):
        client.post("/admin/config/job/", {"queue": name})
        assert QUEUES[name].counts() == {"waiting": 1, "postponed": 0, "set_aside": 0}


@pytest.mark.slow
def test_a_real_worker_tells_bystanders_while_an_account_stays_locked():
    def told(api):
        return [notice["kind"] for notice in api.read("/me/notices")["results"]]

    with Stack(ROLLBOOK_WEB_PROCESSES="1") as stack:
        ada, bob, cyd, dee = (stack.api().sign_up(name) for name in ("ada", "bob", "cyd", "dee"))
        games = [b.do(a.create(seats="me open"), "join") for a, b in ((ada, bob), (cyd, dee))]
        with psycopg.connect(stack.data.database_url) as frozen:
            frozen.execute("SELECT FROM accounts_account WHERE username = 'bob' FOR UPDATE")
            ada.play_turn(games[0]), cyd.play_turn(games[1])
            eventually(lambda: "your_turn" in told(dee))
            eventually(lambda: "postponed rows" in stack.log.read_text())
            assert told(bob) == []
        assert eventually(lambda: told(bob)) == ["your_turn"]
