import json
from itertools import product
from uuid import uuid4

import pytest

from games.engine.events import Source
from games.models import Scorecard
from games.projections import aggregates, reviews
from games.projections.queries import coaching
from games.solver.habits import Habit
from games.solver.tips import Tip
from tests.api_client import invalid_fields, ok
from tests.coaching.games import gambled, own_decisions, played
from tests.contests import steps
from tests.exports import manual
from tests.exports.test_exports import rows
from tests.solver.fixtures import solved
from tests.stats.ended import every_page

VARIANTS = [("lucky_dice", False), pytest.param("hizee", True, marks=pytest.mark.slow)]


def move(row, prefix=""):
    names = ["category"] if row[f"{prefix}action"] == "score" else ["keep", "loaded_face"]
    return {name: row[prefix + name] for name in ["action", *names]}


def test_they_are_the_reviews_own_costliest_first_on_any_page(ada, bob, monkeypatch):
    monkeypatch.setattr(coaching, "CARDS_A_QUERY", 1)
    games = [played(ada, 1), played(ada, 1, private=True), played(ada, 2, turn_seconds=60)]
    played(bob, 3)
    expected = [
        (each["points_lost"], n, each["seq"], each["grade"])
        for n, game in enumerate(games)
        for each in own_decisions(ada, game)
        if each["grade"] not in ("best", "good")
    ]
    assert [
        (each["points_lost"], games.index(each["game_id"]), each["seq"], each["grade"])
        for each in every_page(ada, "/me/mistakes", limit=3)
    ] == sorted(expected, reverse=True)


@pytest.mark.parametrize(("ruleset", "loaded_dice"), VARIANTS)
def test_a_position_goes_to_advice_as_it_is(ada, tables, ruleset, loaded_dice):
    solved(tables, ruleset, loaded_dice)
    played(ada, 5, ruleset=ruleset, loaded_dice=loaded_dice)
    mistakes = every_page(ada, "/me/mistakes")
    assert len(mistakes) > 10
    for each in mistakes:
        best = ok(ada.post(f"/rulesets/{ruleset}/advice", each["position"]))["moves"][0]
        assert {name: best[name] for name in each["best"]} == each["best"]
        worth = each["best"]["expected_remaining"] - each["chosen"]["expected_remaining"]
        assert worth == pytest.approx(each["points_lost"])


@pytest.mark.parametrize(("ruleset", "loaded_dice"), VARIANTS)
def test_the_export_has_every_decision_of_the_review(ada, bob, tables, ruleset, loaded_dice):
    solved(tables, ruleset, loaded_dice)
    game = played(ada, 2, rival=bob, turn_seconds=60, ruleset=ruleset, loaded_dice=loaded_dice)
    seats = ada.read(f"/games/{game}/review")["seats"]
    reviewed = {each["seq"]: each for seat in seats for each in seat["decisions"]}
    found = rows(ada, "decisions")
    assert [row["seq"] for row in found] == sorted(reviewed)
    assert {row["made_by"] for row in found} == {"player", "system"}
    for row in found:
        decision = reviewed[row["seq"]]
        for name in ("round", "dice", "rolls_left", "points_lost", "grade", "best_to_win"):
            assert row[name] == decision[name]
        assert move(row).items() <= decision["move"].items()
        assert move(row, "best_").items() <= decision["best"].items()
        assert (row["made_by"] == "system") == decision["by_clock"]
    by_seq = {row["seq"]: row for row in rows(bob, "decisions", player="me")}
    for each in every_page(bob, "/me/mistakes"):
        row = by_seq[each["seq"]]
        assert json.loads(row["boxes"]) == each["position"]["boxes"]
        assert (row["habit"], row["decision_kind"]) == (each["habit"], each["kind"])
    assert rows(ada, "decisions", after=found[9]["cursor"]) == found[10:]


@pytest.mark.parametrize(("keep", "excused"), [((0, 1, 2), True), ((0, 1), False)])
def test_the_best_gamble_loses_points_but_is_a_mistake_nowhere(ada, bob, keep, excused):
    game, seq = gambled(ada, bob, keep)
    decisions = own_decisions(ada, game, seat=2)
    [row] = [row for row in rows(ada, "decisions") if row["seq"] == seq]
    assert row["points_lost"] >= 1
    assert (row["best_to_win"], row["habit"] is None) == (excused, excused)

    mistakes = every_page(ada, "/me/mistakes")
    assert (seq not in {each["seq"] for each in mistakes}) == excused
    [card] = rows(ada, "reviews", player="me")
    assert card["inaccuracies"] + card["mistakes"] + card["blunders"] == len(mistakes)
    insights = ada.read("/players/me/insights")
    for habit in insights["habits"]:
        cases = [each for each in mistakes if each["habit"] == habit["habit"]]
        assert (habit["count"], habit["example"] in cases) == (len(cases), True)
    lost = sum(each["points_lost"] for each in decisions)
    assert insights["points_lost_per_game"] == pytest.approx(lost, abs=0.01)


def test_a_contests_game_is_in_no_coaching_until_the_close(ada, bob):
    def seen():
        aggregates.drain()
        reviews.review_pending(60)
        return [
            bob.read("/players/me/insights")["games"],
            len(every_page(bob, "/me/mistakes")),
            len(rows(bob, "decisions", private=True)),
        ]

    contest = steps.host(ada)
    bob.play_out(steps.play(bob, contest))
    steps.count()
    assert seen() == [0, 0, 0]
    steps.close(contest)
    assert all(seen())


def test_the_list_and_its_count_take_the_same_filters(ada, bob, tables):
    solved(tables, "classic")
    first, second = played(ada, 1), played(ada, 2, days=2, ruleset="classic")
    resigned = played(ada, 3, days=1, resign_in_round=5)
    for query, expected in [
        ({"ruleset": "classic"}, {second}),
        ({"from": "2026-01-07"}, {second}),
        ({"to": "2026-01-05"}, {first}),
        ({"loaded_dice": True}, set()),
        ({"game_id": second}, {second}),
        ({"game_id": played(bob, 4)}, set()),
        ({"complete": True}, {first, second}),
        ({"complete": False}, {resigned}),
        ({}, {first, second, resigned}),
    ]:
        found = every_page(ada, "/me/mistakes", **query)
        assert {each["game_id"] for each in found} == expected
        assert ada.read("/me/mistakes/count", **query) == {"count": len(found)}
    wrong = {"habit": "luck", "cursor": "x", "player": "bob", "to": "soon", "game_id": "7"}
    for path, (field, value) in product(["/me/mistakes", "/me/mistakes/count"], wrong.items()):
        assert invalid_fields(ada.get(path, **{field: value})) == [field]


def test_a_mistake_has_the_advice_that_fits_it(ada):
    played(ada, 1), played(ada, 2)
    mistakes = [each for each in every_page(ada, "/me/mistakes") if each["habit"]]
    tipped = [each for each in mistakes if each["advice"] != Habit(each["habit"]).advice]
    assert 0 < len(tipped) < len(mistakes)
    assert {each["advice"] for each in tipped} <= set(Tip)


def test_a_contests_game_is_in_every_file_with_its_id_and_in_coaching(ada):
    contest = uuid4()
    played(ada, 1, source=Source("match", uuid4()))
    game = played(ada, 2, source=Source("contest", contest))
    Scorecard.objects.update(counted=False)
    # These four have no row for an ended solo game.
    for name in set(manual.FILES) - {"players", "rulesets", "ratings", "games_under_way"}:
        found = {(row["game_id"] == game, row["contest_id"]) for row in rows(ada, name)}
        assert found == {(False, None), (True, str(contest))}, name
    assert ada.read("/players/me/insights")["games"] == 2
    assert game in ada.get("/me/mistakes").text
