"""Filling, correcting and finishing a sheet."""

import pytest

from games.rules import RULESETS
from games.sheets import models
from games.sheets.engine import decide
from tests.api.test_bad_input import NASTY
from tests.api_client import Api, frames, invalid_fields, ok, refused
from tests.racing import held, race, statuses
from tests.sheets.steps import at, card, column, do, edit, enter, entry, history, start
from tests.solver.fixtures import solved


@pytest.fixture
def sheet(ada):
    return start(ada)


def keyed(key):
    return {"headers": {"Idempotency-Key": key}}


def test_a_guest_keeps_score_for_twelve_in_any_order(db):
    guest = Api().as_guest()
    sheet = start(guest, *(f"Cousin {letter}" for letter in "ABCDEFGHIJKL"))
    enter(guest, sheet, 12, "full_house", "22333")
    sheet = enter(guest, sheet, 1, "fours", 12)
    assert column(sheet, "total") == [12, *[0] * 10, 25]
    assert (sheet["status"], sheet["version"], sheet["next_player"]) == ("open", 3, 2)
    assert (sheet["winners"], set(column(sheet, "rank"))) == ([], {None})
    assert guest.read(at(sheet)) == sheet


def test_a_filled_box_is_never_overwritten_silently(ada, sheet):
    enter(ada, sheet, 1, "fours", 12)

    def again(**more):
        return ada.post(at(sheet, "entries"), entry(1, "fours", 16, **more))

    assert refused(again()) == (409, "category_filled")
    assert refused(again(replace=True, expected_points=8)) == (409, "box_changed")
    assert refused(again(replace=True, expected_version=1)) == (409, "stale_version")
    assert card(ok(again(replace=True, expected_points=12)))["boxes"] == {"fours": 16}


def test_correcting_five_alike_corrects_the_bonus_and_the_joker(ada, sheet):
    enter(ada, sheet, 1, "five_of_a_kind", "66666")
    enter(ada, sheet, 1, "sixes", 18)
    assert card(enter(ada, sheet, 1, "large_straight", "66666"))["total"] == 50 + 18 + 40 + 100

    struck = card(enter(ada, sheet, 1, "five_of_a_kind", 0, replace=True))
    assert (struck["five_of_a_kind_bonus"], struck["boxes"]["large_straight"]) == (0, 40)
    cleared = card(do(ada, sheet, "clear", player=1, category="five_of_a_kind"))
    assert cleared["boxes"] == {"sixes": 18, "large_straight": 0}

    do(ada, sheet, "undo")
    assert card(do(ada, sheet, "undo"))["total"] == 208


def test_points_earn_the_bonus_when_the_hand_was_five_alike(ada, sheet):
    enter(ada, sheet, 1, "five_of_a_kind", 50)
    assert card(enter(ada, sheet, 1, "fours", 20, five_alike=True))["five_of_a_kind_bonus"] == 100


def test_a_forced_joker_may_go_in_any_box(ada, sheet):
    enter(ada, sheet, 1, "five_of_a_kind", "44444")
    assert card(enter(ada, sheet, 1, "chance", "44444"))["total"] == 170


@pytest.mark.parametrize(
    ("box", "points", "nearest"),
    [("fours", 13, [12, 16]), ("full_house", 30, [25]), ("chance", 3, [0, 5])],
)
def test_impossible_points_name_the_nearest(ada, sheet, box, points, nearest):
    problem = ok(ada.post(at(sheet, "entries"), entry(1, box, points)), 400)
    assert (problem["errors"][0]["code"], problem["nearest"]) == ("impossible_points", nearest)
    assert str(nearest[-1]) in problem["detail"]
    assert card(enter(ada, sheet, 1, box, 0))["boxes"] == {box: 0}


ROLL = {"dice": [1, 2, 3, 4, 6], "keep": [0]}


@pytest.mark.parametrize(
    ("body", "field"),
    [
        (entry(3, "ones", 1), "player"),
        (entry(1, "sevens", 7), "category"),
        ({"player": 1, "category": "ones"}, "points"),
        (entry(1, "ones", "11234", points=2), "points"),
        (entry(1, "ones", "1123"), "dice"),
        (entry(1, "ones", "11237"), "dice.4"),
        (entry(1, "ones", 3, five_alike=True), "five_alike"),
        (entry(1, "ones", "11234", five_alike=True), "five_alike"),
        (entry(1, "ones", 1, rolls=[ROLL]), "rolls"),
        (entry(1, "ones", "11234", rolls=[ROLL] * 3), "rolls"),
        (entry(1, "ones", "22334", rolls=[ROLL]), "rolls.0.keep"),
        (entry(1, "ones", "11234", rolls=[{**ROLL, "keep": [0, 0]}]), "rolls.0.keep"),
        (entry(1, "ones", "12346", rolls=[{**ROLL, "keep": [0, 1, 2, 3, 4]}]), "rolls.0.keep"),
    ],
)
def test_a_bad_entry_names_its_field(ada, sheet, body, field):
    assert invalid_fields(ada.post(at(sheet, "entries"), body)) == [field]
    assert ada.read(at(sheet)) == sheet


def test_the_history_shows_who_changed_what(ada, bob, sheet):
    enter(ada, sheet, 1, "fours", "44123")
    correction = entry(1, "fours", 12, replace=True)
    ok(bob.post(at(sheet, "entries"), correction, code=sheet["edit_code"]))
    do(ada, sheet, "undo")
    do(ada, sheet, "clear", player=1, category="fours")

    events = history(ada, sheet)
    assert [
        (e["type"], e["by"]["username"], e["data"]["previous_points"], e["data"]["points"])
        for e in events
    ] == [
        ("sheet_created", "ada", None, None),
        ("box_filled", "ada", None, 8),
        ("box_corrected", "bob", 8, 12),
        ("change_undone", "ada", 12, 8),
        ("box_cleared", "ada", 8, None),
    ]
    assert events[3]["data"]["undoes"] == 3
    assert ada.read(ada.read(at(sheet, "events"), limit=3)["next"])["results"] == events[3:]


def test_there_is_nothing_to_undo_or_clear_on_a_new_sheet(ada, sheet):
    assert refused(ada.post(at(sheet, "undo"))) == (409, "nothing_to_undo")
    box = {"player": 1, "category": "ones"}
    assert refused(ada.post(at(sheet, "clear"), box)) == (409, "box_empty")


def test_a_full_sheet_finishes_by_itself_and_can_still_be_corrected(ada, sheet):
    for box in RULESETS["classic"].category_ids:
        enter(ada, sheet, 1, box, 0)
        sheet = enter(ada, sheet, 2, box, 0)
    assert (sheet["status"], sheet["winners"], sheet["next_player"]) == ("finished", [1, 2], None)
    assert column(enter(ada, sheet, 2, "ones", 1, replace=True), "rank") == [2, 1]
    assert do(ada, sheet, "reopen")["status"] == "open"
    assert do(ada, sheet, "finish")["status"] == "finished"
    assert do(ada, sheet, "clear", player=2, category="twos")["next_player"] == 2
    assert enter(ada, sheet, 2, "twos", 2)["status"] == "finished"


def test_a_sheet_that_is_ended_early_takes_only_corrections(ada, sheet):
    enter(ada, sheet, 2, "ones", 1)
    finished = do(ada, sheet, "finish")
    assert (finished["winners"], do(ada, sheet, "finish")) == ([2], finished)
    assert refused(ada.post(at(sheet, "entries"), entry(1, "ones", 2))) == (409, "sheet_finished")
    assert enter(ada, sheet, 2, "ones", 0, replace=True)["winners"] == [1, 2]
    do(ada, sheet, "reopen")
    assert enter(ada, sheet, 1, "ones", 2)["status"] == "open"


def test_a_retry_gets_its_first_answer_and_changes_nothing(ada, sheet):
    first = ok(ada.post(at(sheet, "entries"), entry(1, "ones", 2), **keyed("a")))
    enter(ada, sheet, 2, "ones", 3)
    undone = ok(ada.post(at(sheet, "undo"), **keyed("b")))

    assert ok(ada.post(at(sheet, "entries"), entry(1, "ones", 2), **keyed("a"))) == first
    assert ok(ada.post(at(sheet, "undo"), **keyed("b"))) == undone == ada.read(at(sheet))
    reused = ada.post(at(sheet, "entries"), entry(1, "twos", 2), **keyed("a"))
    assert refused(reused) == (422, "idempotency_key_reused")


def test_the_limit_on_events_leaves_the_owner_able_to_finish_and_edit(ada, sheet, monkeypatch):
    monkeypatch.setattr(decide, "MAX_EVENTS_FOR_OWNER", 2)
    monkeypatch.setattr(decide, "MAX_EVENTS_WITH_EDITS", 4)
    enter(ada, sheet, 1, "ones", 1)
    too_many = (409, "too_many_events")
    assert refused(ada.post(at(sheet, "entries"), entry(2, "ones", 1))) == too_many
    assert refused(ada.post(at(sheet, "undo"))) == too_many
    do(ada, sheet, "finish")
    assert refused(ada.post(at(sheet, "reopen"))) == too_many
    ok(edit(ada, sheet, note="one"))
    assert refused(edit(ada, sheet, note="two")) == too_many


def test_the_owner_can_undo_after_another_writer_has_used_up_the_events(
    ada, bob, sheet, monkeypatch
):
    monkeypatch.setattr(decide, "MAX_EVENTS", 2)
    path, code = at(sheet, "entries"), sheet["edit_code"]
    ok(bob.post(path, entry(1, "ones", 1), code=code))
    assert refused(bob.post(path, entry(2, "ones", 1), code=code)) == (409, "too_many_events")
    do(ada, sheet, "undo")
    assert column(enter(ada, sheet, 2, "ones", 3), "total") == [0, 3]


def test_the_stream_sends_the_sheet_as_it_was_after_each_event(ada, anyone, sheet):
    states = [sheet, *(enter(ada, sheet, 1, "ones", n % 6, replace=True) for n in range(25))]

    sent = frames(ada.get(at(sheet, "stream"), after=0))

    assert [frame["sheet"] for frame in sent] == states
    assert [frame["event"] for frame in sent] == history(ada, sheet)
    watched = frames(anyone.get(at(sheet, "stream"), code=sheet["share_code"]))
    assert [frame["sheet"] for frame in watched] == [{**states[-1], "edit_code": None}]


def test_the_review_costs_each_decision_as_a_games_review_does(ada, tables):
    solved(tables)
    game, sheet = ada.create(), start(ada, "Ann", ruleset="lucky_dice")
    while game["turn"]:
        game, rolls = ada.do(game, "roll"), []
        for keep in [[0, 1], [4]][: game["turn"]["round"] % 3]:
            rolls.append({"dice": game["turn"]["dice"], "keep": keep})
            game = ada.do(game, "roll", keep=keep)
        box, dice = game["turn"]["options"][0]["category"], game["turn"]["dice"]
        game = ada.do(game, "score", category=box)
        enter(ada, sheet, 1, box, "".join(map(str, dice)), rolls=rolls)

    [mine] = ada.read(at(sheet, "review"))["players"]

    [seat] = ada.read(f"/games/{game['id']}/review")["seats"]
    shared = ("round", "dice", "rolls_left", "move", "best", "points_lost", "grade")
    assert [[each[name] for name in shared] for each in mine["decisions"]] == [
        [each[name] for name in shared] for each in seat["decisions"]
    ]
    assert mine["points_lost"] == seat["points_lost"] > 0


def test_without_its_rolls_only_a_turns_box_is_reviewed(ada, tables):
    solved(tables)
    sheet = start(ada, ruleset="lucky_dice")
    enter(ada, sheet, 1, "ones", 3)
    enter(ada, sheet, 1, "chance", "23456")
    first, second = ada.read(at(sheet, "review"))["players"]
    [decision] = first["decisions"]
    assert (first["turns_reviewed"], first["turns_skipped"], second["decisions"]) == (1, 1, [])
    assert (decision["round"], decision["rolls_left"]) == (2, 0)
    assert (decision["best"]["category"], decision["grade"]) == ("large_straight", "blunder")


@pytest.mark.django_db(transaction=True)
def test_people_write_at_once():
    ada = Api().sign_up()
    sheet = start(ada)

    def writing(*box, **options):
        return lambda: ada.post(at(sheet, "entries"), entry(*box), **options)

    assert statuses(race(writing(1, "ones", 1), writing(1, "ones", 2))) == [200, 409]
    assert statuses(race(writing(1, "twos", 2), writing(2, "twos", 4))) == [200, 200]
    retries = race(*[writing(2, "ones", 5, **keyed("once"))] * 3)
    assert {ok(each)["version"] for each in retries} == {5} == {ada.read(at(sheet))["version"]}
    with held(models.Sheet.objects.get()):
        assert refused(writing(1, "sixes", 6)()) == (503, "sheet_busy")


def test_no_value_of_any_field_crashes(ada, sheet):
    bodies = {
        ("POST", "entries"): entry(1, "ones", "11234", rolls=[ROLL], replace=True),
        ("POST", "clear"): {"player": 1, "category": "ones", "expected_points": 2},
        ("PATCH", ""): {"note": "", "played_at": "2024-03-01", "players": []},
    }
    inner = {"players": {"number": 1, "name": "Bo", "account": "me"}, "rolls": ROLL}
    for (method, route), body in bodies.items():
        tries = [{field: value} for field in body for value in NASTY]
        tries += [
            {field: [{**item, name: value}]}
            for field, item in inner.items()
            for name in item
            for value in [*NASTY, None]
            if field in body
        ]
        for change in tries:
            assert ada.send(method, at(sheet, route), body | change).status_code in (200, 400, 409)
