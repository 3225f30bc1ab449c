"""Filing games and contests, and which of their places count."""

from uuid import uuid4

import pytest
from django.core.management import CommandError, call_command

from games.clubs import filing, recounts, seasons
from games.clubs.models import Club, Place, Tally
from games.services import results
from tests.api_client import Api, invalid_fields, ok, refused
from tests.clubs.steps import (
    add,
    at,
    beat,
    file,
    found,
    give,
    greedily,
    join,
    me,
    pass_and_play,
    remove,
    season,
    table,
    total,
    work,
)
from tests.contests import steps as contests
from tests.moderation.steps import impose, lift
from tests.racing import held


def places(result):
    return [(each["member"]["name"], each["rank"], each["points"]) for each in result["places"]]


def test_only_members_places_count(ada, bob, cy, club):
    outsider = Api().sign_up("dee")
    game = beat(outsider, bob, ada, cy)
    result = ok(file(cy, club, game), 201)
    assert (result["id"], result["status"]) == (game["id"], "counted")
    assert places(result) == [("bob", 1, 2), ("ada", 2, 1), ("cyd", 3, 0)]
    assert table(ada, club, "rank", "wins") == {"bob": (1, 1), "ada": (2, 0), "cyd": (3, 0)}

    join(outsider, club)
    work()
    assert table(ada, club) == {"dee": 3, "bob": 2, "ada": 1, "cyd": 0}


def test_a_game_that_is_filed_early_counts_when_it_ends(ada, club):
    grandma = add(ada, club, "Grandma")
    game = ada.create(seats="me open local")
    filed = ok(file(ada, club, game, members={"3": grandma["id"]}), 201)
    assert (filed["status"], filed["places"], table(ada, club)) == ("pending", [], {})
    work()
    ada.do(game, "start")  # The open seat is dropped, and Grandma's becomes the second.
    ada.do(game, "resign", seat=1)
    give(game["id"], greedily)
    work()
    result = ada.read(at(club, "results", game))
    assert [(each["member"]["name"], each["number"]) for each in result["places"]] == [
        ("Grandma", 2),
        ("ada", 1),
    ]


def test_members_can_ask_which_of_their_clubs_have_a_result(ada, bob, anyone):
    game = beat(ada, bob)
    family, public = found(ada, bob, name="Family"), found(ada, name="Open", visibility="public")
    ok(file(ada, found(ada, bob, name="Work"), beat(ada, bob)), 201)
    for club in (family, public):
        ok(file(ada, club, game), 201)
    for client, names in ((ada, ["Open", "Family"]), (bob, ["Family"])):
        clubs = client.read("/clubs", result=game["id"])["results"]
        assert [each["name"] for each in clubs] == names
    assert anyone.get("/clubs", result=game["id"]).status_code == 401


def test_what_cannot_be_filed(ada, bob, cy, club):
    game = beat(ada, bob)
    sealed = contests.play(ada, contests.host(bob))
    for client, subject in ((cy, game), (ada, {"id": str(uuid4())}), (ada, sealed)):
        assert invalid_fields(file(client, club, subject)) == ["id"]
    assert invalid_fields(file(ada, club, game, kind="contest")) == ["id"]
    ok(file(ada, club, game), 201)
    assert refused(file(bob, club, game)) == (409, "already_filed")
    assert refused(bob.send("DELETE", at(club, "results", game))) == (403, "not_admin")
    assert ada.send("DELETE", at(club, "results", game)).status_code == 204
    assert table(ada, club) == {}


def test_only_an_admin_files_a_removed_result_again(ada, bob, cy, club):
    game = beat(bob, cy)
    batch = {"kind": "game", "ids": [game["id"]]}
    assert invalid_fields(file(ada, club, game)) == ["id"]
    ok(file(bob, club, game), 201)
    for _ in range(2):
        assert ada.send("DELETE", at(club, "results", game)).status_code == 204
        assert refused(file(bob, club, game)) == (403, "not_admin")
        assert ok(bob.post(at(club, "result-batches"), batch))["skipped"] == 1
        assert table(ada, club) == {}
        ok(file(ada, club, game), 201)
        assert table(ada, club) == {"bob": 1, "cyd": 0}
    ok(file(bob, found(ada, bob), game), 201)


def test_nobody_is_put_in_two_seats(ada, bob, club):
    game = ada.create(seats="me local local easy")
    own, other, stranger = me(ada, club), me(bob, club), add(ada, found(ada), "Dee")
    for members, field in [
        ({"2": other, "3": other}, "members.3"),
        ({"2": own}, "members.2"),
        ({"1": other}, "members.1"),
        ({"4": other}, "members.4"),
        ({"x": other}, "members.x"),
        ({"2": stranger}, "members.2"),
    ]:
        ids = {number: member["id"] for number, member in members.items()}
        assert invalid_fields(file(ada, club, game, members=ids)) == [field]
    assert ada.read(at(club, "results"))["results"] == []


def test_seats_are_named_by_admins_unless_members_keep_score(ada, bob, cy, club):
    game, seats = pass_and_play(bob), {"2": me(ada, club)["id"]}
    assert refused(file(bob, club, game, members=seats)) == (403, "not_admin")
    ok(ada.send("PATCH", at(club), {"members_keep_score": True}))
    ok(file(bob, club, game, members=seats), 201)
    assert table(ada, club) == {"ada": 1, "bob": 0}
    ok(ada.send("PATCH", at(club, "results", game), {"members": {"2": me(cy, club)["id"]}}))
    assert table(ada, club) == {"cyd": 1, "bob": 0}


def test_someone_who_leaves_keeps_their_results_and_earns_no_more(ada, bob, club):
    ok(file(ada, club, beat(bob, ada)), 201)
    remove(bob, club)
    ok(file(ada, club, beat(bob, ada)), 201)
    work()
    assert table(ada, club, "games", "points") == {"bob": (1, 1), "ada": (2, 0)}
    join(bob, club)
    work()
    assert table(ada, club, "games", "points") == {"bob": (2, 2), "ada": (2, 0)}


def test_standings_follow_voids_and_bans_and_their_lifting(ada, bob, cy, club, staff):
    game = beat(bob, ada, cy)
    ok(file(ada, club, game), 201)
    work()
    for kind, subject, expected in [
        ("void", {"game_id": game["id"]}, {}),
        ("ban", {"player": "bob"}, {"ada": (1, 1), "cyd": (0, 0)}),
        ("unrank", {"player": "cyd"}, {"bob": (1, 1), "ada": (0, 0)}),
    ]:
        sanction = impose(staff, kind, **subject)
        work()
        assert table(ada, club, "wins", "points") == expected
        lift(staff, sanction)
        work()
        assert table(ada, club) == {"bob": 2, "ada": 1, "cyd": 0}


def test_an_abandoned_game_counts_for_nobody(ada, bob, club):
    game = bob.do(ada.create(seats="me open"), "join")
    ok(file(ada, club, game), 201)
    bob.do(ada.do(game, "resign"), "resign")
    work()
    assert (ada.read(at(club, "results", game))["status"], table(ada, club)) == ("void", {})


def test_members_see_a_private_games_totals_and_strangers_do_not(ada, bob, cy, anyone):
    club = found(ada, bob, cy, visibility="public")
    secret, public = beat(ada, bob, visibility="private"), beat(ada, bob)
    for game in (secret, public):
        ok(file(ada, club, game), 201)
    assert cy.read(at(club, "results", secret))["places"][0]["total"] == total(secret)
    assert refused(cy.get(f"/games/{secret['id']}")) == (404, "not_found")
    assert secret["share_code"] not in cy.get(at(club, "results")).text
    versus = at(club, "members", me(ada, club), "versus", me(bob, club))
    for rows in (anyone.read(at(club, "results"))["results"], anyone.read(versus)["recent"]):
        assert [row["id"] for row in rows] == [public["id"]]


def test_a_contest_counts_from_its_close_with_each_game_in_the_average(ada, bob, cy, club, staff):
    contest = contests.host(cy, games=2)
    ok(file(cy, club, contest, "contest"), 201)
    games = [contests.score(ada, contest, turns) for turns in (3, 1)]
    contests.score(bob, contest)
    work()
    assert ada.read(at(club, "results", contest))["places"] == []
    contests.close(contest)
    work()
    scores = list(map(total, games))
    figures = ("games", "wins", "average", "best")
    shown = table(ada, club, *figures, ruleset="lucky_dice")
    assert shown["ada"] == (1, 1, sum(scores) / 2, max(scores))
    assert set(shown) == {"ada", "bob"}

    impose(staff, "void", game_id=games[0]["id"])
    work()
    assert table(ada, club, "best", ruleset="lucky_dice")["ada"] == (scores[1],)


def test_a_host_who_files_a_private_contest_lets_the_members_in(ada, bob, anyone, club):
    hosted, entered = (contests.host(each, visibility="private") for each in (ada, Api().sign_up()))
    contests.play(ada, entered, code=entered["share_code"])
    game = ada.create(visibility="private")
    for subject, kind in ((hosted, "contest"), (entered, "contest"), (game, "game")):
        assert ok(file(ada, club, subject, kind), 201)["visible"]

    def shown(client, subject):
        result = client.read(at(club, "results", subject), code=club["share_code"])
        return result["name"], result["visible"], result["code"]

    assert shown(bob, hosted) == ("League night", True, hosted["share_code"])
    assert shown(anyone, hosted) == shown(bob, entered) == ("League night", False, None)
    assert shown(bob, game) == (None, False, None)


def test_results_of_a_removed_feature_stay_as_they_were(ada, bob, club, monkeypatch):
    contest = contests.host(ada)
    contests.score(ada, contest, 3), contests.score(bob, contest), contests.close(contest)
    ok(file(ada, club, contest, "contest"), 201)
    monkeypatch.delitem(results.readers(), "contest")
    work()
    call_command("rebuild", verbosity=0)
    assert table(ada, club) == {"ada": 1, "bob": 0}
    assert ada.send("DELETE", at(club, "results", contest)).status_code == 204


@pytest.mark.parametrize("model", [Place, Tally])
def test_a_rebuild_finds_and_mends_damage(ada, bob, club, model):
    ok(file(ada, club, beat(ada, bob)), 201)
    work()
    call_command("rebuild", "--check", verbosity=0)
    model.objects.update(half_points=7)
    with pytest.raises(CommandError, match="Differences"):
        call_command("rebuild", "--check", verbosity=0)
    call_command("rebuild", verbosity=0)
    call_command("rebuild", "--check", verbosity=0)
    assert table(ada, club) == {"ada": 1, "bob": 0}


def test_the_limits_on_results_and_seasons(ada, bob, club, monkeypatch):
    monkeypatch.setattr(filing, "MAX_RESULTS", 1)
    monkeypatch.setattr(seasons, "MAX_SEASONS", 2)
    monkeypatch.setattr(seasons, "MAX_AT_ONCE", 1)
    ok(file(ada, club, ada.create()), 201)
    assert refused(file(ada, club, ada.create())) == (409, "too_many_results")
    answers = [season(ada, club, *days) for days in ((0, 2), (1, 3), (3, 4), (5, 6))]
    assert [answer.status_code for answer in answers] == [201, 409, 201, 409]


@pytest.mark.django_db(transaction=True)
def test_a_locked_club_holds_up_no_other(ada, bob, club):
    other, game = found(ada, bob), bob.do(ada.create(seats="me open"), "join")
    for each in (club, other):
        ok(file(ada, each, game), 201)
    ada.do(bob.do(game, "resign"), "claim")
    with held(Club.objects.get(id=club["id"])):
        work()
        assert (table(ada, club), table(ada, other)) == ({}, {"ada": 1, "bob": 0})
    recounts.RECOUNTS.try_again(recounts.RECOUNTS.postponed())
    work()
    assert table(ada, club) == {"ada": 1, "bob": 0}
