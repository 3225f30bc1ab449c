import threading
from datetime import timedelta
from functools import partial

import pytest
from django.db import transaction
from django.db.models import F

from accounts import news
from accounts.models import Account
from accounts.news import News
from accounts.notices import inbox
from accounts.notices.models import Notice
from accounts.preferences import NoticeKind
from tests.api_client import PASSWORD, invalid_fields, ok
from tests.friends.people import ask, befriend, id_of
from tests.racing import race
from tests.stats.ended import sql


def tell(api, count=1):
    news.tell([News(id_of(api), NoticeKind.CONTEST_STARTED)] * count)


def told(api):
    rows = api.read("/me/notices")["results"]
    return [(row["kind"], row["player"] and row["player"]["username"], row["read"]) for row in rows]


def test_a_request_and_its_acceptance_are_told_once_to_the_other(ada, bob):
    ask(ada, bob), ask(ada, bob)
    assert (told(ada), told(bob)) == ([], [("friend_request", "ada", False)])
    ask(bob, ada), ask(bob, ada)
    assert told(ada) == [("friend_accepted", "bob", False)]
    assert told(bob) == [("friend_request", "ada", True)]


def test_a_withdrawn_request_asks_nothing(ada, bob):
    ask(ada, bob)
    ada.send("DELETE", "/me/friends/bob")
    assert bob.read("/me/notices")["unread"] == 0


def test_notices_are_paged_counted_and_read_up_to_one(ada, bob):
    tell(bob), tell(ada, 3)
    first = ada.read("/me/notices", limit=2)
    ids = [row["id"] for row in first["results"] + ada.read(first["next"])["results"]]
    assert (first["unread"], len(ids), ids) == (3, 3, sorted(ids, key=int, reverse=True))
    assert ada.post("/me/notices/read", {"until": ids[1]}).status_code == 204
    assert [read for _, _, read in told(ada)] == [False, True, True]
    assert [each.read("/me/notices")["unread"] for each in (ada, bob)] == [1, 1]


def test_reading_the_inbox_does_not_look_up_the_game_of_each_unread_notice(ada):
    game = ada.create()
    Notice.objects.bulk_create(
        Notice(account_id=id_of(ada), kind=NoticeKind.GAME_ENDED, game_id=game["id"])
        for _ in range(20)
    )
    scans = "SELECT seq_scan + idx_scan FROM pg_stat_xact_user_tables WHERE relname = 'games_game'"
    with transaction.atomic():
        [(before,)] = sql(scans)
        inbox.read_answered(id_of(ada))
        [(after,)] = sql(scans)
    assert after == before


@pytest.mark.parametrize("wrong", ["x", "-1", "9" * 19, "1.5"])
def test_what_is_no_id_is_refused_by_name(ada, wrong):
    assert invalid_fields(ada.post("/me/notices/read", {"until": wrong})) == ["until"]
    assert invalid_fields(ada.get("/me/stream", after=wrong)) == ["after"]
    resumed = ada.get("/me/stream", headers={"Last-Event-ID": wrong})
    assert invalid_fields(resumed) == ["Last-Event-ID"]


def test_preferences_are_set_one_at_a_time_and_use_up_no_renames(ada, settings):
    settings.RATE_LIMITS_ON = True
    settings.RATE_LIMITS = {**settings.RATE_LIMITS, "sign_up": (1, 60)}
    assert (ada.account["invitations"], ada.account["muted"]) == ("anyone", [])
    ok(ada.send("PATCH", "/me", {"muted": ["Your_Turn", "your_turn"]}))
    me = ok(ada.send("PATCH", "/me", {"invitations": "friends"}))
    assert (me["invitations"], me["muted"]) == ("friends", ["your_turn"])
    assert invalid_fields(ada.send("PATCH", "/me", {"muted": ["turn"]})) == ["muted.0"]
    assert ok(ada.send("PATCH", "/me", {"muted": []}))["muted"] == []


def test_notices_are_kept_for_thirty_days(ada):
    tell(ada)
    Notice.objects.update(at=F("at") - timedelta(days=1, hours=1))
    tell(ada)
    Notice.objects.update(at=F("at") - timedelta(days=29))
    inbox.clear_expired()
    assert len(told(ada)) == 1


@pytest.mark.django_db(transaction=True)
def test_no_notice_appears_behind_one_that_can_be_read(ada):
    first_is_written, second_has_tried = threading.Event(), threading.Event()

    @transaction.atomic
    def slow():
        tell(ada)
        first_is_written.set()
        second_has_tried.wait(10)

    def quick():
        first_is_written.wait(10)
        tell(ada)
        readable = Notice.objects.count()
        second_has_tried.set()
        return readable

    _, readable_before_the_first = race(slow, quick)
    inbox.DELAYED.drain(10)
    assert (readable_before_the_first, len(told(ada))) == (0, 2)


@pytest.mark.django_db(transaction=True)
def test_a_notice_that_races_a_deletion_does_not_outlive_it(ada):
    race(partial(tell, ada), partial(ada.send, "DELETE", "/me"), partial(tell, ada))
    tell(ada), inbox.DELAYED.drain(10)
    assert not Notice.objects.exists()


def test_notices_are_exported_shown_to_staff_and_erased(ada, bob, client):
    befriend(ada, bob), tell(ada, 2)
    assert ada.read("/me/export")["notices"] == ada.read("/me/notices")["results"]
    client.force_login(Account.objects.create_superuser("root", PASSWORD))
    assert client.get("/admin/notices/notice/?q=ada").context["cl"].result_count == 3
    ada.send("DELETE", "/me")
    assert not Notice.objects.exists()
