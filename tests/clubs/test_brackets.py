"""Knock-outs, and all that can get in a match's way."""

from uuid import UUID

import pytest

from games.clubs.brackets import draw, organizing, refereeing
from games.engine import fairness
from games.engine.audit import audit
from games.engine.policy import OWN_DICE
from games.models import Game
from games.services import reading
from tests.api_client import Api, invalid_fields, ok, refused
from tests.clubs.steps import (
    add,
    ask_for_bracket,
    at,
    edit,
    game_of,
    give,
    greedily,
    join,
    me,
    outcome,
    pass_the_deadline,
    remove,
    rounds,
    set_winner,
    start_bracket,
    table,
    work,
)
from tests.friends.people import block
from tests.moderation.steps import impose
from tests.notices.test_games import notices
from tests.racing import held, race, statuses


@pytest.fixture
def cup(ada, bob, cy, club):
    """Ada has a bye, and meets the winner of bob and cyd."""
    return start_bracket(ada, club, ada, bob, cy)


def semi_final(client, cup):
    return rounds(client, cup)[0][1]


def final(client, cup):
    return rounds(client, cup)[-1][0]


def names(match):
    return [member["name"] for member in match["members"]]


def begin(match, *clients):
    return [client.do(game_of(match), "join") for client in clients][-1]


def win(match, winner, loser):
    game = begin(match, winner, loser)
    winner.do(loser.do(game, "resign"), "claim")


def state_of(match):
    """The match's game, checked event by event as `rollbook verify` does."""
    return audit(reading.events_of([UUID(match["game_id"])])[UUID(match["game_id"])])


def test_the_best_seeds_are_kept_apart():
    assert draw.seed_order(8) == [1, 8, 4, 5, 2, 7, 3, 6]


def test_a_bracket_from_start_to_finish(ada, bob, cy, club, cup):
    [bye, match], [last] = cup["rounds"]
    assert (outcome(bye), names(bye), bye["game_id"]) == (("ada", "bye"), ["ada"], None)
    assert (match["status"], last["status"], names(last)) == ("ready", "waiting", ["ada"])
    game = bob.read(f"/games/{match['game_id']}")
    assert game["source"] == {"kind": "bracket", "id": cup["id"]}
    assert (game["status"], game["visibility"], game["turn_seconds"]) == (
        "waiting",
        "private",
        86400,
    )
    assert refused(ada.post(f"/games/{game['id']}/join", code=match["game_code"]))[0] == 409
    for client, opponent in ((bob, "cyd"), (cy, "bob")):
        [told] = notices(client)
        assert (told["kind"], told["reason"], told["game_id"]) == (
            "invited",
            "arranged",
            game["id"],
        )
        assert told["player"]["username"] == opponent

    begin(match, cy)
    assert [side["joined"] for side in semi_final(ada, cup)["sides"]] == [False, True]
    assert not begin(match, bob)["rated"]
    assert (semi_final(ada, cup)["status"], semi_final(ada, cup)["deadline"]) == ("playing", None)
    cy.do(bob.do(game, "resign"), "claim")
    assert names(final(ada, cup)) == ["ada", "cyd"]
    win(final(ada, cup), cy, ada)

    assert outcome(final(ada, cup)) == ("cyd", "game")
    [summary] = bob.read(at(club, "brackets"), status="finished")["results"]
    assert (summary["winner"]["name"], summary["size"]) == ("cyd", 3)
    assert bob.read(at(club, "brackets"), status="active")["results"] == []
    assert table(ada, club) == {"cyd": 2, "ada": 0, "bob": 0}


def test_the_better_seed_can_neither_start_alone_nor_cancel(ada, bob, cup):
    match = semi_final(ada, cup)
    game = begin(match, bob)
    assert refused(bob.post(f"/games/{game['id']}/start")) == (403, "not_creator")
    assert bob.do(game, "leave")["status"] == "waiting"
    assert semi_final(ada, cup) == match
    begin(match, bob)
    assert state_of(match).version == 4


def test_a_tie_is_played_again(ada, club, cup, monkeypatch):
    monkeypatch.setitem(fairness.SCHEMES, OWN_DICE, lambda *_: (1, 2, 3, 4, 6))
    tied = semi_final(ada, cup)
    give(tied["game_id"], greedily)
    again = semi_final(ada, cup)
    assert (again["status"], again["games"]) == ("ready", 2)
    assert again["game_id"] != tied["game_id"]
    assert again["deadline"] > tied["deadline"]
    assert table(ada, club, "wins", "points") == {"bob": (1, 0.5), "cyd": (1, 0.5)}


@pytest.mark.parametrize(("joins", "winner"), [(True, "cyd"), (False, "bob")])
def test_at_the_deadline_whoever_joined_goes_through(ada, cy, cup, joins, winner):
    match = semi_final(ada, cup)
    if joins:
        begin(match, cy)
    pass_the_deadline()
    assert outcome(semi_final(ada, cup)) == (winner, "deadline")
    assert state_of(match).end_reason == "cancelled"
    assert ("game_ended", "cancelled") in [(each["kind"], each["reason"]) for each in notices(cy)]
    assert final(ada, cup)["status"] == "ready"


def test_a_game_under_way_outlasts_the_deadline(ada, bob, cy, cup):
    begin(semi_final(ada, cup), bob, cy)
    pass_the_deadline()
    assert semi_final(ada, cup)["status"] == "playing"


@pytest.mark.parametrize("how", ["declines", "leaves", "is removed", "is banned", "is deleted"])
def test_a_player_who_drops_out_gives_a_walkover(ada, bob, club, cup, staff, how):
    match = semi_final(ada, cup)
    {
        "declines": lambda: bob.do(game_of(match), "decline"),
        "leaves": lambda: remove(bob, club),
        "is removed": lambda: remove(ada, club, me(bob, club)),
        "is banned": lambda: impose(staff, "ban", player="bob"),
        "is deleted": lambda: bob.send("DELETE", "/me"),
    }[how]()
    assert outcome(semi_final(ada, cup)) == ("cyd", "walkover")
    assert state_of(match).is_over
    assert names(final(ada, cup)) == ["ada", "cyd"]


def test_a_walkover_does_not_stop_a_correction(ada, bob, cy, club):
    cup = start_bracket(ada, club, cy, ada, bob, real_dice=True)
    remove(cy, club)
    match = semi_final(ada, cup)
    for member in match["members"]:
        assert ok(set_winner(ada, cup, match, member))["winner"] == member
    assert outcome(final(ada, cup)) == ("bob", "walkover")


@pytest.mark.parametrize("blocker", ["ada", "bob"])
@pytest.mark.parametrize("is_early", [True, False], ids=["before the match", "in its lobby"])
def test_a_match_across_a_block_is_left_to_an_admin(ada, bob, cy, club, cup, blocker, is_early):
    pair = (ada, bob) if blocker == "ada" else (bob, ada)
    if is_early:
        block(*pair)
    win(semi_final(ada, cup), bob, cy)
    work()
    if not is_early:
        begin(final(ada, cup), pair[1])
        block(*pair)
    pass_the_deadline()
    match = final(ada, cup)
    assert (match["status"], match["game_id"], match["deadline"]) == ("needs_admin", None, None)
    [told] = [each for each in notices(ada) if each["kind"] == "match_needs_admin"]
    assert (told["club_id"], told["bracket_id"]) == (club["id"], cup["id"])
    assert ok(set_winner(ada, cup, match, me(bob, club)))["status"] == "finished"


def test_whoever_resigned_last_wins_an_abandoned_game(ada, bob, cy, cup):
    game = begin(semi_final(ada, cup), bob, cy)
    assert cy.do(bob.do(game, "resign"), "resign")["status"] == "abandoned"
    assert outcome(semi_final(ada, cup)) == ("cyd", "game")


def test_a_voided_game_is_played_again_until_the_next_match_has_begun(ada, bob, cy, cup, staff):
    first = semi_final(ada, cup)
    win(first, bob, cy)
    called_off = final(ada, cup)
    impose(staff, "void", game_id=first["game_id"])
    second = semi_final(ada, cup)
    assert (second["status"], second["games"], names(final(ada, cup))) == ("ready", 2, ["ada"])
    assert state_of(called_off).end_reason == "cancelled"

    begin(second, bob, cy)
    impose(staff, "void", game_id=second["game_id"])
    third = semi_final(ada, cup)
    win(third, cy, bob)
    begin(final(ada, cup), ada, cy)
    impose(staff, "void", game_id=third["game_id"])
    assert (outcome(semi_final(ada, cup)), third["games"]) == (("cyd", "game"), 3)


def test_an_admin_sets_a_winner_until_the_next_match_has_begun(ada, bob, cy, club, cup):
    [bye, match], [last] = cup["rounds"]
    first, second = match["members"]
    assert refused(set_winner(bob, cup, match, first)) == (403, "not_admin")
    assert invalid_fields(set_winner(ada, cup, match, me(ada, club))) == ["winner"]
    for unready in (bye, last):
        assert refused(set_winner(ada, cup, unready, me(ada, club))) == (409, "match_not_ready")
    mistaken = ok(set_winner(ada, cup, match, first))["rounds"][1][0]
    corrected = ok(set_winner(ada, cup, match, second))["rounds"][1][0]
    assert names(corrected) == ["ada", "cyd"]
    assert corrected == final(ada, cup)
    assert state_of(match).end_reason == state_of(mistaken).end_reason == "cancelled"

    begin(corrected, ada, cy)
    assert not semi_final(ada, cup)["can_change"]
    assert refused(set_winner(ada, cup, match, first)) == (409, "next_match_begun")
    ok(set_winner(ada, cup, match, second))


def test_with_real_dice_there_are_no_games_and_players_are_told(ada, bob, club):
    members = [me(bob, club), add(ada, club, "Grandma")]
    assert invalid_fields(ask_for_bracket(ada, club, members)) == ["members.1"]
    cup = ok(ask_for_bracket(ada, club, members, real_dice=True), 201)
    match = final(ada, cup)
    assert (match["status"], match["game_id"], match["deadline"]) == ("ready", None, None)
    [told] = notices(bob)
    assert (told["kind"], told["bracket_id"], told["read"]) == ("match_ready", cup["id"], False)
    assert ok(set_winner(ada, cup, match, members[1]))["winner"]["name"] == "Grandma"
    assert [each["read"] for each in notices(bob)] == [True]
    assert not Game.objects.exists()


def test_a_link_carries_a_place_in_a_bracket_along(ada, bob, cy, club):
    grandma = add(ada, club, "Grandma")
    cup = ok(ask_for_bracket(ada, club, [grandma, me(bob, club)], real_dice=True), 201)
    online = start_bracket(ada, club, bob, cy)
    ok(edit(ada, club, grandma, player="bob"))
    assert outcome(final(ada, cup)) == ("Grandma", "walkover")
    win(final(ada, online), bob, cy)
    assert outcome(final(ada, online)) == ("Grandma", "game")


def test_what_a_bracket_refuses(ada, bob, cy, club, monkeypatch, settings):
    own, other, gone = (me(each, club) for each in (ada, bob, cy))
    remove(cy, club)
    for members, field in [
        ([own], "members"),
        ([own] * 65, "members"),
        ([own, other, own], "members.2"),
        ([own, gone], "members.1"),
    ]:
        assert invalid_fields(ask_for_bracket(ada, club, members)) == [field]
    assert invalid_fields(ask_for_bracket(ada, club, [own, other], round_hours=169)) == [
        "round_hours"
    ]
    monkeypatch.setattr(organizing, "MAX_UNDER_WAY", 1)
    settings.RATE_LIMITS_ON = True
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"bracket": (1, 60)}
    cup = start_bracket(ada, club, ada, bob)
    assert refused(ask_for_bracket(ada, club, [own, other])) == (409, "too_many_brackets")
    ada.send("DELETE", at(club, "brackets", cup))
    assert refused(ask_for_bracket(ada, club, [own, other])) == (429, "rate_limited")


@pytest.mark.parametrize("whole_club", [True, False])
def test_deleting_cancels_the_lobbies(ada, club, cup, whole_club):
    match = semi_final(ada, cup)
    path = at(club) if whole_club else at(club, "brackets", cup)
    assert ada.send("DELETE", path).status_code == 204
    pass_the_deadline(), work()
    assert state_of(match).end_reason == "cancelled"
    assert not refereeing.CHECKS.queue().exists()


def test_only_insiders_get_a_games_code(ada, anyone, club, cup):
    ok(ada.send("PATCH", at(club), {"visibility": "public"}))
    assert semi_final(anyone, cup)["game_code"] is None
    dee = Api().as_guest()
    join(dee, club)
    match = semi_final(dee, cup)
    assert dee.read(f"/games/{match['game_id']}", code=match["game_code"])["status"] == "waiting"


@pytest.mark.django_db(transaction=True)
def test_two_admins_who_name_different_winners_leave_one_next_match(ada, bob, club, cup):
    ok(edit(ada, club, me(bob, club), role="admin"))
    match = semi_final(ada, cup)
    first, second = match["members"]
    answers = race(
        lambda: set_winner(ada, cup, match, first),
        lambda: set_winner(bob, cup, match, second),
        work,
    )
    assert statuses(answers[:2]) == [200, 200]
    last = final(ada, cup)
    assert last["members"][1] == semi_final(ada, cup)["winner"]
    assert [str(game.id) for game in Game.objects.filter(ended_at=None)] == [last["game_id"]]


@pytest.mark.django_db(transaction=True)
def test_a_deadline_waits_for_a_join_that_is_being_written(ada, bob, cy, cup):
    match = semi_final(ada, cup)
    begin(match, cy)
    pass_the_deadline()
    with held(Game.objects.get(id=match["game_id"])):
        assert semi_final(ada, cup)["status"] == "ready"
        assert refused(set_winner(ada, cup, match, match["members"][0])) == (503, "game_busy")
    begin(match, bob)
    assert refereeing.CHECKS.try_again(refereeing.CHECKS.postponed()) == 1
    assert semi_final(ada, cup)["status"] == "playing"
