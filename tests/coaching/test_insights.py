from collections import Counter

import pytest
from django.core.management import CommandError, call_command

from games.models import Insight
from games.projections import catalog, insights, reviews
from tests.api_client import invalid_fields, refused
from tests.coaching.games import own_decisions, played
from tests.moderation.steps import impose, lift, work
from tests.solver.fixtures import solved
from tests.stats.ended import every_page, sql


def near(value):
    return pytest.approx(value, abs=0.006)


def lost(client, *games):
    return sum(each["points_lost"] for game in games for each in own_decisions(client, game))


def test_every_figure_is_what_the_reviews_give(ada, bob):
    early, late = [played(ada, 1), played(ada, 2, days=6)], [played(ada, 3, days=7)]
    his, games = played(bob, 4), early + late
    got = bob.read("/players/ada/insights")
    assert (got["ruleset"], got["games"]) == ("lucky_dice", 3)
    assert got["points_lost_per_game"] == near(lost(ada, *games) / 3)
    assert got["everyone"] == near(lost(ada, his, *games) / 4)
    assert got["luck"] == near(
        sum(ada.read(f"/games/{g}/review")["seats"][0]["luck"] for g in games)
    )
    assert [(w["week"], w["points_lost_per_game"], w["everyone"]) for w in got["by_week"]] == [
        ("2026-01-05", near(lost(ada, *early) / 2), near(lost(ada, his, *early) / 3)),
        ("2026-01-12", near(lost(ada, *late)), near(lost(ada, *late))),
    ]
    assert bob.read("/players/ada/insights", weeks=1)["by_week"] == got["by_week"][1:]
    kinds, boxes = Counter(), Counter()
    for game in games:
        decisions = own_decisions(ada, game)
        filled = {each["round"]: each["move"].get("category") for each in decisions}
        for each in decisions:
            keep = "first_keep" if each["rolls_left"] == 2 else "second_keep"
            kinds[keep if "keep" in each["move"] else "box"] += each["points_lost"] / 3
            boxes[filled[each["round"]]] += each["points_lost"] / 3
    assert {row["kind"]: row["points_lost_per_game"] for row in got["by_kind"]} == near(kinds)
    assert {row["category"]: row["points_lost_per_game"] for row in got["by_box"]} == near(boxes)


def test_the_costliest_habits_are_those_of_the_mistakes(ada):
    games = [played(ada, 1), played(ada, 2)]
    mistakes, costs = every_page(ada, "/me/mistakes"), Counter()
    for each in mistakes:
        costs[each["habit"]] += each["points_lost"]
    del costs[None]
    habits = ada.read("/players/me/insights")["habits"]
    assert [each["habit"] for each in habits] == [name for name, _ in costs.most_common(5)]
    for habit in habits:
        cases = every_page(ada, "/me/mistakes", habit=habit["habit"])
        assert cases == [each for each in mistakes if each["habit"] == habit["habit"]]
        assert (habit["count"], habit["points_lost"]) == (len(cases), near(costs[habit["habit"]]))
        assert habit["example"] == max(cases, key=lambda each: games.index(each["game_id"]))


def test_a_habits_count_and_example_are_from_complete_cards(ada):
    played(ada, 1), played(ada, 1, resign_in_round=10)
    for habit in ada.read("/players/me/insights")["habits"]:
        cases = every_page(ada, "/me/mistakes", habit=habit["habit"], complete=True)
        assert (habit["count"], habit["example"] in cases) == (len(cases), True)
        assert habit["count"] < ada.read("/me/mistakes/count", habit=habit["habit"])["count"]


def test_private_games_are_for_the_player_alone(ada, bob, staff, anyone):
    public = played(ada, 1)
    before = bob.read("/players/ada/insights")
    private = played(ada, 2, private=True, rival=bob)
    for other in (bob, staff, anyone):
        assert other.read("/players/ada/insights") == before
    own = ada.read("/players/ada/insights")
    assert (own["games"], own["everyone"]) == (2, before["everyone"])
    assert own["by_week"][0]["points_lost_per_game"] == near(lost(ada, public, private) / 2)
    assert private in {habit["example"]["game_id"] for habit in own["habits"]}


def test_it_agrees_with_stats_about_the_clock_and_unfinished_cards(ada):
    games = [played(ada, seed, turn_seconds=60) for seed in range(3)]
    seats = [ada.read(f"/games/{game}/review")["seats"][0] for game in games]
    assert any(seat["complete"] and seat["points_lost_to_clock"] for seat in seats)
    ada.do(ada.play_turn(ada.create()), "resign")
    work()
    reviews.review_pending(60)
    [stats], got = ada.read("/players/me/stats")["results"], ada.read("/players/me/insights")
    assert got["games"] == stats["reviewed_games"] < stats["games"]
    assert got["points_lost_per_game"] == pytest.approx(stats["average_points_lost"], abs=0.011)


def test_variants_are_never_mixed_and_the_most_played_is_the_default(ada, bob, tables):
    solved(tables, "classic")
    played(ada, 1, ruleset="classic"), played(ada, 2), played(ada, 3)
    got = ada.read("/players/me/insights")
    assert [tuple(each.values()) for each in got["played"]] == [
        ("lucky_dice", False, 2),
        ("classic", False, 1),
    ]
    assert (got["games"], ada.read("/players/me/insights", ruleset="Classic")["games"]) == (2, 1)
    new = bob.read("/players/me/insights", ruleset="lucky_dice")
    assert (new["games"], new["points_lost_per_game"], new["habits"]) == (0, None, [])
    assert new["everyone"] == got["everyone"]
    assert bob.read("/players/me/insights", loaded_dice=True)["by_kind"][0]["kind"] == "load"


@pytest.mark.django_db(transaction=True)
def test_a_voided_game_counts_nowhere_until_that_is_lifted(ada, staff):
    def figures():
        work()
        return ada.read("/players/me/insights"), every_page(ada, "/me/mistakes")

    played(ada, 1)
    without, game, whole = figures(), played(ada, 2, days=7), figures()
    void = impose(staff, "void", game_id=game)
    assert game not in ada.get("/players/me/insights").text + ada.get("/me/mistakes").text
    assert figures() == without != whole
    call_command("rebuild", verbosity=0)
    reviews.review_pending(60)
    assert figures() == without
    lift(staff, void)
    assert figures() == whole
    impose(staff, "unrank", player="ada")
    assert figures() == whole


def test_a_rebuild_finds_and_mends_wrong_sums(ada, bob, monkeypatch):
    def sums():
        return sql("SELECT t::text FROM games_insight t ORDER BY 1")

    monkeypatch.setattr(insights, "PLAYERS_A_BATCH", 1)
    played(ada, 1, rival=bob), played(ada, 2, private=True)
    sound = sums()
    for damage in [
        "DELETE FROM games_insight",
        "UPDATE games_insight SET start = start + 1 WHERE period = 'week'",
        f"UPDATE games_insight SET sums = '{{}}' WHERE account_id = '{Insight.EVERYONE}'",
        "DELETE FROM games_carddecisions WHERE seat = 2",
    ]:
        call_command("rebuild", "--check", verbosity=0)
        sql(damage)
        with pytest.raises(CommandError, match="Differences"):
            call_command("rebuild", "--check", verbosity=0)
        call_command("rebuild", verbosity=0)
        reviews.review_pending(60)
        assert sums() == sound, damage


def test_games_that_release_1_0_reviewed_are_filled_in(ada):
    def files():
        return [ada.get(f"/exports/{name}.ndjson").text for name in ("reviews", "decisions")]

    played(ada, 1), played(ada, 2)
    whole, got = files(), ada.read("/players/me/insights")
    sql("DELETE FROM games_carddecisions; DELETE FROM games_insight")
    sql("UPDATE games_projectionversion SET version = 1 WHERE name = 'reviews'")
    sql("DELETE FROM games_projectionversion WHERE name = 'insights'")
    catalog.note_new_projections()
    played(ada, 3, private=True, days=7), played(ada, 4, days=7)
    for _ in range(2):  # a download that began with the newest would skip the others for good
        reviewed, decided = files()
        assert (reviewed.startswith(whole[0]), decided) == (True, "")
        work()
    reviews.review_pending(60)
    assert files()[1].startswith(whole[1])
    assert ada.read("/players/me/insights")["by_week"][:1] == got["by_week"]


def test_bad_requests_name_their_cause(ada, anyone):
    assert refused(ada.get("/players/nobody/insights")) == (404, "not_found")
    assert refused(anyone.get("/players/me/insights")) == (401, "not_authenticated")
    for query, field in [
        ("ruleset=chess", "ruleset"),
        ("ruleset=hizee&ruleset=yatzy", "ruleset"),
        ("ruleset=yatzy&loaded_dice=true", "loaded_dice"),
        ("weeks=0", "weeks"),
    ]:
        assert invalid_fields(ada.get(f"/players/me/insights?{query}")) == [field]


def test_the_routes_share_a_rate_limit(ada, bob, settings):
    settings.RATE_LIMITS_ON, settings.RATE_LIMITS = True, {"insights": (1, 60)}
    ada.read("/players/bob/insights")
    assert refused(ada.get("/me/mistakes")) == (429, "rate_limited")
    assert refused(ada.get("/me/mistakes/count")) == (429, "rate_limited")
    bob.read("/me/mistakes")
