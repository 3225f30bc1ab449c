"""A host changes, cancels and closes a contest, and removes its entrants."""

from datetime import datetime
from uuid import UUID

import pytest
from django.db.models.functions import Now

from config.api.problems import Problem
from games.contests import announcing, closing, entering, hosting, removing, tasks
from games.contests.models import Contest, Entry
from games.models import Game
from games.services import reading
from tests.api_client import Api, invalid_fields, ok, refused
from tests.contests.steps import at, close, count, host, later, play, score, table, total
from tests.friends.people import block
from tests.racing import held


def change(client, contest, **body):
    return client.send("PATCH", at(contest), body)


def remove(client, contest, player):
    return client.send("DELETE", at(contest, f"entrants/{player}"))


def told(client):
    announcing.tell_entrants()
    return [(each["kind"], each["reason"]) for each in client.read("/me/notices")["results"]]


def entrants(contest):
    rows = Api().read(at(contest, "entrants"))["results"]
    assert Api().read(at(contest))["entrants"] == len(rows)
    return [row["player"]["username"] for row in rows]


def test_the_times_change_until_anyone_has_played_and_the_name_always(ada, bob):
    contest, end = host(ada), later(hours=5)
    changed = ok(change(ada, contest, name="Final", ends_at=end))
    assert (changed["name"], changed["starts_at"]) == ("Final", contest["starts_at"])
    assert datetime.fromisoformat(changed["ends_at"]) == datetime.fromisoformat(end)
    for wrong in ({"ends_at": later(days=32)}, {"ends_at": later(hours=-1)}, {"starts_at": end}):
        assert invalid_fields(change(ada, contest, **wrong)) == ["ends_at"]
    play(bob, contest)
    assert refused(change(ada, contest, ends_at=later(hours=6))) == (409, "contest_under_way")
    assert ok(change(ada, contest, name="Cup", ends_at=changed["ends_at"]))["name"] == "Cup"
    close(contest)
    assert refused(change(ada, contest, ends_at=later(hours=6))) == (409, "contest_not_open")


def test_the_notice_of_the_start_follows_its_time_and_comes_once(ada, bob, cy):
    contest = host(ada, starts_at=later(minutes=30))
    ok(bob.post(at(contest, "enter")))
    assert ok(change(ada, contest, starts_at=later(days=-1)))["status"] == "open"
    ok(cy.post(at(contest, "enter")))
    assert (told(bob), told(cy)) == ([("contest_started", None)], [])
    for _ in range(3):
        assert ok(change(ada, contest, starts_at=later(minutes=10)))["status"] == "upcoming"
        announcing.tell_entrants()
        ok(change(ada, contest, starts_at=later(days=-1)))
    assert told(bob) == told(cy) == [("contest_started", None)]


def test_work_that_read_the_old_times_follows_the_new_ones(ada, bob):
    contest = host(ada)
    for_worker, for_player = Contest.objects.get(), Contest.objects.get()
    ok(change(ada, contest, ends_at=later(hours=5)))
    closing.close(for_worker)
    stored, _ = entering.play(for_player, UUID(bob.account["id"]), None)
    assert stored.game.closes_at == Contest.objects.get().ends_at
    assert Game.objects.count() == 1


@pytest.mark.parametrize("on_the_spot", [100, 0], ids=["in the request", "by the worker"])
def test_closing_before_the_start_cancels(ada, bob, monkeypatch, on_the_spot):
    monkeypatch.setattr(hosting, "CLOSED_ON_THE_SPOT", on_the_spot)
    contest = host(ada, starts_at=later(minutes=30))
    ok(bob.post(at(contest, "enter")))
    assert ok(ada.post(at(contest, "close")))["cancelled"]
    closing.close_due()
    after = bob.read(at(contest))
    assert (after["status"], after["cancelled"], contest["cancelled"]) == ("closed", True, False)
    assert (after["starts_at"], after["ends_at"]) == (contest["starts_at"], contest["ends_at"])
    announcing.ANNOUNCEMENTS.queue().update(run_at=Now())
    assert told(bob) == [("contest_ended", "cancelled")]


def test_a_host_who_has_played_closes_once_everyone_has_finished(ada, bob, cy):
    contest = host(ada, games=2)
    score(ada, contest), score(ada, contest), score(bob, contest)
    assert refused(ada.post(at(contest, "close"))) == (409, "host_has_played")
    last = play(bob, contest)
    assert refused(ada.post(at(contest, "close"))) == (409, "host_has_played")
    bob.do(last, "resign")
    play(cy, contest)
    cy.send("DELETE", "/me")  # Nobody has to wait for a player who can never finish.
    closed = ok(ada.post(at(contest, "close")))
    assert (closed["status"], closed["cancelled"]) == ("closed", False)


@pytest.mark.parametrize("by_block", [False, True], ids=["by name", "by a block"])
def test_a_removed_entrant_is_out_for_good(ada, bob, cy, by_block):
    contest = host(ada, games=3)
    kept, _ = score(cy, contest), score(bob, contest)
    under_way = bob.do(play(bob, contest), "roll")
    if by_block:
        block(ada, bob)
        ada.send("DELETE", "/me/blocks/bob")
    else:
        assert [remove(ada, contest, "bob").status_code for _ in "12"] == [204, 204]

    assert bob.read(f"/games/{under_way['id']}")["status"] == "abandoned"
    assert (entrants(contest), table(cy, contest)) == (["cyd"], [(1, "cyd", total(kept))])
    assert remove(bob, contest, "me").status_code == 404
    for action in ("enter", "play"):
        assert refused(bob.post(at(contest, action))) == (403, "not_available")
    [exported] = bob.read("/me/export")["contests"]
    assert (exported["me"], exported["removed"], exported["share_code"]) == (None, True, None)
    count(), tasks.finish_removing_entrants(), close(contest)
    assert (table(cy, contest), told(bob)) == ([(1, "cyd", total(kept))], [])


def test_a_host_who_has_played_removes_only_those_who_have_not(ada, bob, cy):
    contest = host(ada)
    play(ada, contest), play(bob, contest), ok(cy.post(at(contest, "enter")))
    assert refused(remove(ada, contest, "bob")) == (409, "host_has_played")
    block(ada, bob), block(ada, cy)
    assert entrants(contest) == ["bob", "ada"]
    cy.send("DELETE", "/me")
    assert entrants(contest) == ["bob", "ada"]


def test_an_entrant_withdraws_only_before_playing(ada, bob, cy):
    contest = host(ada)
    ok(bob.post(at(contest, "enter")))
    block(bob, cy)
    assert refused(remove(cy, contest, "bob")) == (403, "not_host")
    assert [remove(ada, contest, name).status_code for name in ("cyd", "nobody")] == [404, 404]
    assert (remove(bob, contest, "me").status_code, entrants(contest)) == (204, [])
    play(bob, contest)
    assert refused(remove(bob, contest, "me")) == (409, "already_played")
    block(bob, ada)
    assert entrants(contest) == ["bob"]
    close(contest)
    assert refused(remove(ada, contest, "bob")) == (409, "contest_not_open")


def test_a_game_that_starts_during_a_removal_is_rolled_back(ada, bob, monkeypatch):
    contest = host(ada)
    ok(bob.post(at(contest, "enter")))
    create_game = entering.create_game

    def create_then_remove(*args, **kwargs):
        Entry.objects.update(removed_at=Now())
        return create_game(*args, **kwargs)

    monkeypatch.setattr(entering, "create_game", create_then_remove)
    with pytest.raises(Problem, match="removed you"):
        entering.play(Contest.objects.get(), UUID(bob.account["id"]), None)
    assert not Game.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_a_removal_waits_for_no_locked_row_and_is_not_lost(ada, bob):
    stuck, free = host(ada), host(ada)
    game = play(bob, stuck)
    play(bob, free)
    with held(Contest.objects.get(id=stuck["id"])):
        block(ada, bob)
        assert (entrants(stuck), entrants(free)) == (["bob"], [])
    with held(Game.objects.get(id=game["id"])):
        removing.BLOCKED.try_again(removing.BLOCKED.queue())
        tasks.remove_blocked_entrants(), tasks.finish_removing_entrants()
        assert entrants(stuck) == []
    removing.REMOVED.try_again(removing.REMOVED.queue())
    tasks.finish_removing_entrants()
    assert reading.load(UUID(game["id"])).game.is_over
