"""What is deleted for its age: idle guests, friend requests and recomputations."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from accounts import idle_guests, tasks
from accounts.friends import tasks as friends_tasks
from accounts.friends.models import Friendship
from accounts.models import Account, Token
from games import tasks as games_tasks
from games.models import Recomputation
from tests.api_client import Api, ok
from tests.clubs.steps import found
from tests.contests import steps as contests
from tests.friends.people import ask, befriend, block, friends, invite, name
from tests.keys.steps import key_client
from tests.sheets import steps as sheets


def days_ago(days):
    return timezone.now() - timedelta(days=days)


def old_guests(count):
    with time_machine.travel(days_ago(31)):
        return [Api().as_guest() for _ in range(count)]


def grow_idle():
    Account.objects.update(created_at=days_ago(32), last_seen_on=days_ago(31).date())
    Token.objects.update(last_used_at=days_ago(31))


def prune():
    """Walk through the accounts once, and return how many were deleted at each step."""
    tasks.clear_expired()
    steps, deleted = [], Account.objects.exclude(deleted_at=None)
    while idle_guests.IDLE_GUESTS.waiting().exists():
        before = deleted.count()
        tasks.prune_guests()
        steps.append(deleted.count() - before)
    assert not idle_guests.IDLE_GUESTS.set_aside().exists()
    return steps


def is_kept(api):
    return Account.objects.get(id=api.account["id"]).deleted_at is None


def test_guests_are_kept_by_default(db):
    [guest] = old_guests(1)
    assert (prune(), is_kept(guest)) == ([], True)


def test_only_a_guest_who_has_been_away_is_deleted(ada, settings):
    settings.PRUNE_GUESTS_DAYS = 30
    grow_idle()
    away, back, banned = old_guests(3)
    back.read("/me")
    Account.objects.filter(id=banned.account["id"]).update(is_active=False)
    new = Api().as_guest()
    prune()
    assert list(map(is_kept, [away, back, banned, new, ada])) == [False, True, True, True, True]
    assert away.get("/me").status_code == 401


def test_the_walk_is_in_small_steps_and_then_rests(db, settings, monkeypatch):
    settings.PRUNE_GUESTS_DAYS = 30
    monkeypatch.setattr(idle_guests, "ACCOUNTS_AT_ONCE", 3)
    monkeypatch.setattr(idle_guests, "DELETIONS_AT_ONCE", 2)
    old_guests(7)
    assert prune() == [2, 2, 2, 1, 0]
    assert (prune(), idle_guests.IDLE_GUESTS.queue().count()) == ([], 1)


def write_on_a_sheet(guest, ada):
    sheet = sheets.start(ada)
    entry = sheets.entry(1, "chance", 20)
    ok(guest.post(sheets.at(sheet, "entries"), entry, code=sheet["edit_code"]))


WAYS_TO_PLAY = {
    "a game": lambda guest, ada: guest.create(),
    "a seat": lambda guest, ada: guest.do(ada.create(seats="me open"), "join"),
    "a held seat": lambda guest, ada: ok(invite(ada, guest), 201),
    "a sheet": lambda guest, ada: sheets.start(guest),
    "an entry on a sheet": write_on_a_sheet,
    "a club": lambda guest, ada: found(ada, guest),
    "a contest": lambda guest, ada: ok(
        guest.post(contests.at(contests.host(ada, guests=True), "enter"))
    ),
    "a friend": befriend,
    "a block": block,
    "a report": lambda guest, ada: ok(
        ada.post("/reports", {"player": name(guest), "reason": "cheating"}), 201
    ),
    "metadata": lambda guest, ada: ok(
        key_client("players").send("PUT", f"/players/{name(guest)}/metadata", {"level": 3})
    ),
    "an email": lambda guest, ada: ok(guest.send("PATCH", "/me", {"email": "g@example.com"})),
}


@pytest.mark.parametrize("play", WAYS_TO_PLAY.values(), ids=WAYS_TO_PLAY)
def test_a_guest_who_has_played_is_kept(ada, settings, play):
    settings.PRUNE_GUESTS_DAYS = 30
    guest, idle = Api().as_guest(), Api().as_guest()
    play(guest, ada)
    ok(ask(ada, idle))  # Being asked is not playing.
    grow_idle()
    prune()
    assert (is_kept(guest), is_kept(idle)) == (True, False)


def test_old_requests_go_and_friendships_stay(ada, bob, cy, monkeypatch):
    monkeypatch.setattr(friends_tasks, "REQUESTS_AT_ONCE", 1)
    dee = Api().sign_up("dee")
    befriend(ada, bob), ask(ada, cy), ask(bob, cy)
    Friendship.objects.update(created_at=days_ago(91))
    ask(ada, dee)
    Friendship.objects.filter(created_at__gt=days_ago(1)).update(created_at=days_ago(89))
    friends_tasks.drop_old_requests()
    assert len(friends(cy)) == 1
    for _ in range(2):
        friends_tasks.drop_old_requests()
    assert (friends(ada), friends(cy)) == ({"bob": "friend", "dee": "sent"}, {})


def test_only_long_finished_recomputations_go(db):
    _, *kept = (
        Recomputation.objects.create(requested_at=days_ago(40), finished_at=finished_at)
        for finished_at in (days_ago(31), days_ago(29), None)
    )
    games_tasks.clear_old_recomputations()
    assert set(Recomputation.objects.all()) == set(kept)
