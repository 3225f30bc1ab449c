"""Who may merge, and what each feature hands over."""

import pytest

from accounts.merging import MAX_MERGES
from games.contests.models import Standing
from games.matchmaking.models import Ticket
from games.models import GameMetadata
from games.moderation.models import Report
from games.services import metadata
from tests.api_client import Api, invalid_fields, ok, refused
from tests.clubs import steps as clubs
from tests.contests import steps as contests
from tests.friends import people
from tests.friends.people import befriend, block, friends, id_of
from tests.merging.steps import ask, differences, holders, merge, seen, work
from tests.moderation.steps import impose, lift
from tests.sheets import steps as sheets

pytestmark = pytest.mark.django_db


def test_only_a_full_account_merges_and_only_a_guest_once(ada, bob, guest):
    assert refused(ask(Api().as_guest(), guest)) == (403, "full_account_needed")
    for other in (bob, ada, Api(token="rb_unknown")):
        assert invalid_fields(ask(ada, other)) == ["guest_token"]
    merge(ada, guest)
    merge(ada, guest)
    assert invalid_fields(ask(bob, guest)) == ["guest_token"]
    assert [row["guest_id"] for row in ada.read("/me/export")["merged_guests"]] == [
        guest.account["id"]
    ]


def test_an_account_takes_over_only_so_many_guests(ada, guest):
    for _ in range(MAX_MERGES):
        merge(ada, Api().as_guest())
    assert refused(ask(ada, guest)) == (409, "too_many_merges")
    assert guest.read("/me")["is_guest"]


@pytest.mark.parametrize("kind", ["ban", "unrank"])
def test_a_sanction_is_not_shed_and_reports_follow(ada, bob, guest, staff, admin, kind):
    ok(bob.post("/reports", {"player": guest.account["id"], "reason": "abuse"}), 201)
    sanction = impose(staff, kind, player=guest.account["id"])
    assert refused(ask(ada, guest)) == (409, "guest_sanctioned")
    lift(staff, sanction)
    merge(ada, guest)
    assert Report.objects.get().player_id == id_of(ada)
    assert [row["kind"] for row in ada.read("/me/export")["sanctions"]] == [kind]
    assert guest.account["id"] in admin.get("/admin/accounts/merge/", {"q": "ada"}).text


def test_friends_and_requests_are_joined(ada, bob, cy, guest):
    dan = Api().sign_up("dan")
    befriend(guest, ada)
    befriend(guest, bob)
    ok(people.ask(guest, cy))
    ok(people.ask(cy, ada))
    ok(people.ask(dan, guest))
    merge(ada, guest)
    assert friends(ada) == {"bob": "friend", "cyd": "friend", "dan": "received"}
    assert [friends(each) for each in (bob, cy, dan)] == [
        {"ada": state} for state in ("friend", "friend", "sent")
    ]
    notices = ada.read("/me/notices")["results"]
    assert {each["player"]["username"] for each in notices} >= {"cyd", "dan"}
    assert {each["player"]["username"] for each in bob.read("/me/notices")["results"]} == {"ada"}


@pytest.mark.parametrize("is_blocker", [True, False])
def test_a_block_is_not_shed_and_parts_the_account_too(ada, bob, guest, is_blocker):
    befriend(ada, bob)
    lobby = ada.create(seats="me open open")
    bob.do(lobby, "join")
    block(*((guest, bob) if is_blocker else (bob, guest)))
    merge(ada, guest)
    work()
    assert friends(ada) == friends(bob) == {}
    assert refused(people.ask(ada, bob)) == (403, "not_available")
    assert len((ada if is_blocker else bob).read("/me/blocks")["results"]) == 1
    assert holders(seen(ada, lobby)) == [ada.account["id"], None, None]


def test_contest_entries_stay_the_guests_and_one_under_way_is_resigned(ada, bob, guest):
    contest = contests.host(bob, guests=True)
    own = contests.score(ada, contest)
    tried = guest.play_turn(guest.play_turn(contests.play(guest, contest)))
    merge(ada, guest)
    work()
    contests.count()
    assert dict(Standing.objects.values_list("account", "total")) == {
        id_of(ada): contests.total(own),
        id_of(guest): contests.total(tried),
    }
    assert refused(ada.get(f"/games/{tried['id']}")) == (404, "not_found")
    contests.close(contest)
    assert differences() == []


def test_sheets_move_and_the_account_gets_no_second_column(ada, guest):
    befriend(guest, ada)
    own, shared = sheets.start(guest, guest, "Gran"), sheets.start(guest, guest, ada)
    merge(ada, guest)
    for sheet, expected in [(own, ["ada", None]), (shared, [None, "ada"])]:
        accounts = sheets.column(sheets.enter(ada, sheet, 1, "chance", 20), "account")
        assert [each and each["username"] for each in accounts] == expected


def test_a_sheets_history_credits_the_guests_entries_to_the_account(ada, bob, guest):
    sheet = sheets.start(bob)
    entry = sheets.entry(1, "chance", 20)
    ok(guest.post(sheets.at(sheet, "entries"), entry, code=sheet["edit_code"]))
    merge(ada, guest)
    authors = [(each["by"]["id"], each["by"]["username"]) for each in sheets.history(bob, sheet)]
    assert authors == [(bob.account["id"], "bob"), (ada.account["id"], "ada")]


@pytest.mark.parametrize("is_member", [False, True])
def test_a_clubs_results_move(ada, bob, guest, is_member):
    club = clubs.found(bob, guest, *[ada] * is_member)
    ok(clubs.file(bob, club, clubs.beat(guest, bob)), 201)
    work()
    merge(ada, guest)
    work()
    assert clubs.roles(ada, club) == {"bob": "owner", "ada": "member"}
    assert clubs.table(ada, club) == {"ada": 1, "bob": 0}


def test_a_filed_game_counts_for_the_member_whose_guest_played_it(ada, bob, guest):
    club = clubs.found(bob, ada)
    ok(clubs.file(bob, club, clubs.beat(guest, bob)), 201)
    work()
    merge(ada, guest)
    work()
    assert clubs.table(ada, club) == {"ada": 1, "bob": 0}


@pytest.mark.parametrize("is_guest_removed", [True, False])
def test_a_removal_from_a_club_is_not_shed(ada, bob, guest, is_guest_removed):
    club = clubs.found(bob, guest, *[ada] * (not is_guest_removed))
    removed = clubs.me(guest if is_guest_removed else ada, club)
    assert clubs.remove(bob, club, removed).status_code == 204
    merge(ada, guest)
    again = ada.post(clubs.at(club, "join"), code=club["share_code"])
    assert refused(again) == (403, "removed_from_club")


@pytest.mark.parametrize("account", ["never joined", "has left", "is a member"])
def test_an_account_that_an_owner_has_blocked_does_not_join_by_merging(ada, bob, guest, account):
    club = clubs.found(bob, guest, *[ada] * (account != "never joined"))
    if account == "has left":
        clubs.remove(ada, club)
    block(bob, ada)
    merge(ada, guest)
    work()
    assert ada.get(clubs.at(club)).status_code == (200 if account == "is a member" else 404)


def test_a_ticket_is_withdrawn_and_metadata_lasts_as_long_as_the_account(ada, guest):
    metadata.replace(guest.do(guest.create(), "resign")["id"], {"level": 3})
    assert guest.send("PUT", "/me/ticket", {"ruleset": "hizee"}).is_success
    merge(ada, guest)
    assert (Ticket.objects.count(), GameMetadata.objects.count()) == (0, 1)
    assert ada.send("DELETE", "/me").status_code == 204
    assert not GameMetadata.objects.exists()
