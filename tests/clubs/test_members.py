"""Founding, joining and leaving, roles, and what happens when people go."""

from uuid import uuid4

import pytest

from accounts.models import FirstAnswer
from games.clubs import founding, membership
from games.clubs.models import Club, Member, Place
from tests.api_client import Api, invalid_fields, ok, refused
from tests.clubs.steps import (
    add,
    at,
    beat,
    edit,
    file,
    found,
    join,
    me,
    pass_and_play,
    remove,
    roles,
    table,
    work,
)
from tests.friends.people import block
from tests.moderation.steps import impose, lift
from tests.racing import race, statuses


def listed(client, **query):
    return [club["name"] for club in client.read("/clubs", **query)["results"]]


def test_a_new_club_is_private_and_its_founder_owns_it(ada, bob, anyone):
    club = found(ada, name="  The   Smiths ")
    assert (club["name"], club["visibility"], club["member_count"]) == ("The Smiths", "private", 1)
    assert (club["me"]["name"], club["me"]["role"]) == ("ada", "owner")
    assert (listed(ada), listed(bob), listed(anyone)) == (["The Smiths"], [], [])
    assert bob.get(at(club)).json() == bob.get(at(str(uuid4()))).json()
    assert refused(bob.post(at(club, "join"), code="wrong")) == (404, "not_found")
    invited = anyone.read(at(club), code=club["share_code"].upper())
    assert (invited["name"], invited["me"], invited["share_code"]) == ("The Smiths", None, None)
    assert refused(Api().as_guest().post("/clubs", {"name": "Ours"})) == (
        403,
        "full_account_needed",
    )


def test_the_list_has_my_clubs_and_the_public_ones(ada, bob):
    found(ada, name="Open table", visibility="public")
    found(ada, bob, name="Family")
    assert listed(bob) == ["Family", "Open table"]
    assert (listed(bob, mine=True), listed(bob, mine=False)) == (["Family"], ["Open table"])
    assert listed(bob, q="TABLE") == ["Open table"]
    first = bob.read("/clubs", limit=1)
    assert [each["name"] for each in bob.read(first["next"])["results"]] == ["Open table"]


def test_guests_can_join_and_joining_twice_is_harmless(ada, club):
    guest = Api().as_guest()
    assert join(guest, club) == join(guest, club)
    first = ada.read(at(club, "members"), limit=3)
    assert [row["name"] for row in first["results"]] == ["ada", "bob", "cyd"]
    assert ada.read(first["next"]) == {"results": [me(guest, club)], "next": None}


def test_a_renewed_code_shuts_out_the_old_one(ada, bob, anyone, club):
    assert refused(bob.post(at(club, "renew-code"))) == (403, "not_admin")
    code = ok(ada.post(at(club, "renew-code")))["share_code"]
    assert refused(anyone.get(at(club), code=club["share_code"])) == (404, "not_found")
    assert anyone.read(at(club), code=code)["member_count"] == 3
    assert bob.read(at(club))["share_code"] == code


def test_a_removed_member_stays_out_until_an_admin_lets_them_back(ada, bob, club):
    member = me(bob, club)
    assert remove(ada, club, member).status_code == 204
    assert refused(bob.get(at(club))) == (404, "not_found")
    assert refused(bob.post(at(club, "join"), code=club["share_code"])) == (
        403,
        "removed_from_club",
    )
    assert roles(ada, club, former=True) == {"bob": "member"}
    assert ok(edit(ada, club, member, removed=False))["former"]
    assert join(bob, club)["id"] == member["id"]


def test_who_may_manage_whom(ada, bob, cy, club):
    owner, admin, member = (me(each, club) for each in (ada, bob, cy))
    ok(edit(ada, club, admin, role="admin"))
    assert refused(edit(bob, club, member, role="admin")) == (403, "not_owner")
    assert refused(edit(bob, club, "me", role="owner")) == (403, "not_owner")
    assert refused(remove(bob, club, owner)) == (403, "not_owner")
    assert refused(edit(bob, club, owner, name="Boss")) == (403, "not_owner")
    assert refused(bob.send("DELETE", at(club))) == (403, "not_owner")
    assert refused(remove(cy, club, admin)) == (403, "not_admin")
    assert refused(edit(cy, club, admin, name="Bobby")) == (403, "not_admin")
    assert refused(cy.post(at(club, "members"), {"name": "Dee"})) == (403, "not_admin")
    assert invalid_fields(edit(ada, club, add(bob, club, "Dee"), role="admin")) == ["role"]
    assert ok(edit(cy, club, "me", name="Cy"))["name"] == "Cy"
    assert ok(edit(bob, club, "me", role="member"))["role"] == "member"


def test_a_member_of_another_club_is_not_found(ada, club):
    stranger = add(ada, found(ada), "Dee")
    assert refused(edit(ada, club, stranger, name="Di")) == (404, "not_found")
    assert refused(remove(ada, club, "nobody")) == (404, "not_found")


def test_the_last_owner_who_leaves_hands_the_club_on(ada, bob, cy, club):
    assert refused(edit(ada, club, "me", role="member")) == (409, "last_owner")
    ok(edit(ada, club, me(cy, club), role="admin"))
    assert remove(ada, club).status_code == 204
    assert roles(bob, club) == {"bob": "member", "cyd": "owner"}
    assert remove(cy, club).status_code == 204
    add(bob, club, "Grandma")
    assert refused(remove(bob, club)) == (409, "last_owner")
    assert roles(bob, club) == {"bob": "owner", "Grandma": "member"}


def test_a_deleted_owner_hands_on_and_the_last_account_takes_the_club_along(ada, bob):
    guest = Api().as_guest()
    club = found(ada, guest, bob)
    ok(edit(ada, club, "me", name="Ada Lovelace"))
    ok(file(ada, club, beat(ada, bob)), 201)
    ok(bob.post(at(club, "join"), headers={"Idempotency-Key": "k"}))
    assert ada.send("DELETE", "/me").status_code == 204
    work()
    assert me(bob, club)["role"] == "owner"  # A full account comes before an earlier guest.
    assert table(bob, club) == {None: 1, "bob": 0}
    assert not Member.objects.exclude(name="").exists()
    for last in (bob, guest):
        assert last.send("DELETE", "/me").status_code == 204
    assert [model.objects.count() for model in (Club, Member, Place)] == [0, 0, 0]


def test_a_banned_owner_is_replaced_and_what_they_wrote_is_hidden(ada, bob, cy, staff):
    club = found(ada, bob, name="Rude name", description="Rude too", visibility="public")
    ok(edit(ada, club, "me", name="Rudest"))
    ban = impose(staff, "ban", player="ada")
    work()
    shown = bob.read(at(club))
    assert (shown["name"], shown["description"], shown["me"]["role"]) == ("Club", "", "owner")
    assert (listed(cy), roles(cy, club), roles(cy, club, former=True)) == (
        [],
        {"bob": "owner"},
        {"ada": "owner"},
    )
    lift(staff, ban)
    assert listed(cy) == ["Rude name"]
    impose(staff, "ban", player="ada")
    renamed = ok(bob.send("PATCH", at(club), {"name": "Fresh start"}))
    assert (renamed["description"], listed(cy)) == ("", ["Fresh start"])


def test_nobody_inherits_a_club_by_joining_while_its_only_member_is_banned(ada, bob, staff):
    club = found(ada, visibility="public")
    impose(staff, "ban", player="ada")
    work()
    assert refused(bob.post(at(club, "join"))) == (403, "not_available")


def test_a_block_with_an_owner_keeps_a_newcomer_out(ada, bob):
    club = found(ada, visibility="public")
    block(ada, bob)
    assert (listed(bob), refused(bob.post(at(club, "join")))) == ([], (403, "not_available"))


def test_a_private_profile_that_has_left_is_not_named_to_later_members(ada, bob, cy):
    ok(bob.send("PATCH", "/me", {"profile": "private"}))
    club = found(ada, bob, visibility="public")
    remove(bob, club)
    join(cy, club)
    assert [list(roles(each, club, former=True)) for each in (ada, cy)] == [["bob"], [None]]
    join(bob, club)
    assert "bob" in roles(cy, club)


def test_a_name_only_member_who_signs_up_keeps_their_results(ada, bob, club):
    grandma = add(ada, club, "Grandma")
    ok(file(ada, club, pass_and_play(ada), members={"2": grandma["id"]}), 201)
    dee = Api().sign_up("dee")
    assert invalid_fields(edit(ada, club, grandma, player="dee")) == ["player"]
    join(dee, club)
    ok(file(dee, club, beat(dee, bob)), 201)
    assert refused(edit(dee, club, grandma, player="me")) == (403, "not_admin")

    linked = ok(edit(ada, club, grandma, player="DEE"))

    assert (linked["id"], linked["player"]["username"]) == (grandma["id"], "dee")
    assert me(dee, club) == linked
    assert table(dee, club, "games", "wins") == {"Grandma": (2, 2), "ada": (1, 0), "bob": (1, 0)}
    assert ok(edit(ada, club, grandma, player="dee")) == linked
    assert invalid_fields(edit(ada, club, grandma, player="bob")) == ["player"]


def test_only_an_owner_links_a_name_to_another_admin_or_an_owner(ada, bob, cy, club):
    for admin in (bob, cy):
        ok(edit(ada, club, me(admin, club), role="admin"))
    first, second = add(bob, club, "Loser"), add(bob, club, "Bobby")
    for player in ("ada", "cyd"):
        assert refused(edit(bob, club, first, player=player)) == (403, "not_owner")
    ok(edit(bob, club, second, player="me"))
    ok(edit(ada, club, first, player="cyd"))
    assert roles(ada, club) == {"ada": "owner", "Bobby": "admin", "Loser": "admin"}


def test_a_link_that_puts_one_person_in_two_seats_counts_them_once(ada, club):
    twin = add(ada, club, "Twin")
    ok(file(ada, club, pass_and_play(ada), members={"2": twin["id"]}), 201)
    assert ok(edit(ada, club, twin, player="me"))["role"] == "owner"
    assert table(ada, club, "games", "wins", "points") == {"Twin": (1, 0, 0)}


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("B OB", "name_taken"),
        ("\u200b", "blank"),
        ("a\x07b", "invalid"),
        ("x" * 41, "max_length"),
        ("p\u0430ypal", "name_not_allowed"),
        ("Bad word", "name_not_allowed"),
    ],
)
def test_a_members_name_is_checked(ada, club, settings, name, code):
    settings.REFUSED_WORDS = ["bad"]
    for answer in (ada.post(at(club, "members"), {"name": name}), edit(ada, club, "me", name=name)):
        assert [each["code"] for each in ok(answer, 400)["errors"]] == [code]


def test_a_public_club_cannot_pose_as_the_sites_staff(ada):
    posing = {"name": "Official moderators", "visibility": "public"}
    assert invalid_fields(ada.post("/clubs", posing)) == ["name"]
    club = found(ada, name=posing["name"])
    assert invalid_fields(ada.send("PATCH", at(club), {"visibility": "public"})) == ["name"]
    assert ada.read(at(club))["visibility"] == "private"


def test_an_erased_name_leaves_no_copy_and_keeps_its_results(ada, club):
    def keyed(part, body):
        return ok(ada.post(at(club, part), body, headers={"Idempotency-Key": part}), 201)

    grandma = keyed("members", {"name": "Grandma"})
    assert keyed("members", {"name": "Grandma"}) == grandma
    game = pass_and_play(ada)
    keyed("results", {"kind": "game", "id": game["id"], "members": {"2": grandma["id"]}})
    assert FirstAnswer.objects.filter(body__contains="Grandma").count() == 2
    assert remove(ada, club, grandma).status_code == 204
    assert table(ada, club) == {"Grandma": 1, "ada": 0}

    ok(edit(ada, club, grandma, name=""))

    assert table(ada, club) == {None: 1, "ada": 0}
    assert not FirstAnswer.objects.filter(body__contains="Grandma").exists()


def test_a_name_that_was_added_by_mistake_goes_without_trace(ada, club):
    assert remove(ada, club, add(ada, club, "Typo")).status_code == 204
    assert roles(ada, club, former=True) == {}


def test_a_deleted_club_takes_its_stored_answers_and_leaves_its_games(ada, bob):
    club = ok(ada.post("/clubs", {"name": "Ours"}, headers={"Idempotency-Key": "k"}), 201)
    ok(bob.post(at(club, "join"), code=club["share_code"], headers={"Idempotency-Key": "k"}))
    game = beat(ada, bob)
    ok(file(ada, club, game), 201)
    assert ada.send("DELETE", at(club)).status_code == 204
    work()
    assert refused(bob.get(at(club))) == (404, "not_found")
    assert not FirstAnswer.objects.exists()
    assert bob.read(f"/games/{game['id']}")["status"] == "finished"


def test_the_limits_on_members_and_clubs(ada, bob, cy, monkeypatch, settings):
    monkeypatch.setattr(membership, "MAX_MEMBERS", 2)
    monkeypatch.setattr(founding, "MAX_CLUBS", 1)
    club = found(ada, bob, visibility="public")
    assert refused(cy.post(at(club, "join"))) == (409, "club_full")
    assert refused(ada.post(at(club, "members"), {"name": "Dee"})) == (409, "club_full")
    assert refused(bob.post("/clubs", {"name": "Mine"})) == (409, "too_many_clubs")
    settings.RATE_LIMITS_ON, settings.RATE_LIMITS = True, settings.RATE_LIMITS | {"club": (1, 60)}
    other = found(cy, visibility="public")
    assert refused(bob.post(at(other, "join"))) == (409, "too_many_clubs")
    cy.send("DELETE", at(other))
    assert refused(cy.post("/clubs", {"name": "Again"})) == (429, "rate_limited")


@pytest.mark.django_db(transaction=True)
def test_two_owners_who_remove_each_other_leave_one(ada, bob, cy, club):
    first, second = me(ada, club), ok(edit(ada, club, me(bob, club), role="owner"))
    answers = race(lambda: remove(ada, club, second), lambda: remove(bob, club, first))
    assert statuses(answers) == [204, 404]
    assert sorted(roles(cy, club).values()) == ["member", "owner"]


@pytest.mark.django_db(transaction=True)
def test_two_admins_who_do_the_same_at_once_do_it_once(ada, bob, club):
    ok(edit(ada, club, me(bob, club), role="admin"))
    game = beat(ada, bob)

    def both(action):
        return statuses(race(lambda: action(ada), lambda: action(bob)))

    assert both(lambda admin: admin.post(at(club, "members"), {"name": "Dee"})) == [201, 400]
    assert both(lambda admin: file(admin, club, game)) == [201, 409]
    assert table(ada, club, "games") == {"ada": (1,), "bob": (1,)}
