import json
import shutil

import pytest
from django.core.management import CommandError, call_command

from games.models import CardReview, DueReview
from games.projections import aggregates, reviews
from games.rules import RULESETS
from tests.solver.fixtures import solved
from tests.stats.ended import sql


@pytest.fixture(autouse=True)
def _table(tables):
    solved(tables)


def play(client, games=1, **settings):
    played = [client.play_out(client.create(**settings)) for _ in range(games)]
    aggregates.drain()
    return played


def exported(client, **query):
    return list(map(json.loads, client.get("/exports/reviews.ndjson", **query).text.splitlines()))


def reviewed():
    return sorted(set(CardReview.objects.values_list("position", flat=True)))


def test_points_lost_join_the_stats_and_the_export_once_reviewed(ada):
    games = play(ada, seats="me local") + play(ada, visibility="private")
    ada.do(ada.play_turn(ada.create()), "resign")
    aggregates.drain()
    [before] = ada.read("/players/me/stats")["results"]
    assert (before["games"], before["average_points_lost"], exported(ada)) == (3, None, [])

    reviews.review_pending(60)
    public, private = (ada.read(f"/games/{game['id']}/review")["seats"] for game in games)
    [after] = ada.read("/players/me/stats")["results"]
    lost = (public[0]["points_lost"] + private[0]["points_lost"]) / 2
    assert after["average_points_lost"] == pytest.approx(lost, abs=0.006)
    assert after["reviewed_games"] == 2
    *rows, resigned = exported(ada)
    assert resigned["complete"] is False
    for row, seat in zip(rows, public, strict=True):
        for name in ("seat", "total", "expected_start", "luck", "points_lost"):
            assert row[name] == seat[name]
        assert row["blunders"] == [each["grade"] for each in seat["decisions"]].count("blunder")


def test_a_backlog_is_worked_from_both_ends_and_the_export_skips_nothing(ada, monkeypatch):
    monkeypatch.setattr(reviews, "BATCH", 1)
    play(ada, 4)
    reviews.review_pending(0)
    assert reviewed() == [1, 4]
    [first] = exported(ada)
    reviews.review_pending(60)
    assert [row["position"] for row in exported(ada, after=first["cursor"])] == [2, 3, 4]


def test_a_game_whose_table_is_missing_waits_and_holds_up_no_other(ada, tables, settings, tmp_path):
    shutil.copy(tables.path(RULESETS["lucky_dice"], False), tmp_path)
    settings.SOLVER_TABLES_DIR = tmp_path
    play(ada, ruleset="hizee", loaded_dice=True)
    play(ada)
    reviews.review_pending(60)
    assert (reviewed(), DueReview.objects.get().position) == ([2], 1)
    assert len(exported(ada, ruleset="lucky_dice")) == 1


def test_a_review_that_fails_holds_up_no_other(ada, monkeypatch, caplog):
    bad, _ = play(ada, 2)
    solve = reviews.reviewed
    monkeypatch.setattr(reviews, "reviewed", lambda n, game: solve(n, game) if n > 1 else 1 / 0)
    reviews.review_pending(60)
    assert (reviewed(), reviews.REVIEWS.set_aside().get().position) == ([2], 1)
    assert [row["position"] for row in exported(ada)] == [2]
    assert f"The queue 'reviews' set aside review due for {bad['id']}" in caplog.messages


@pytest.mark.parametrize(
    ("damage", "flags"),
    [
        ("DELETE FROM games_cardreview", []),
        ("UPDATE games_cardreview SET position = 9", []),
        ("UPDATE games_cardreview SET points_lost = 0", ["--reviews"]),
        ("DELETE FROM games_carddecisions", []),
        ("UPDATE games_carddecisions SET decisions = replace(decisions, 'false', 'true')", []),
        ("UPDATE games_carddecisions SET worst = 0", ["--reviews"]),
    ],
)
def test_a_rebuild_has_every_game_reviewed_again(ada, damage, flags):
    play(ada)
    reviews.review_pending(60)
    sound, mistakes = exported(ada), ada.read("/me/mistakes")
    call_command("rebuild", "--check", "--reviews", verbosity=0)
    sql(damage)
    with pytest.raises(CommandError):
        call_command("rebuild", "--check", *flags, verbosity=0)
    call_command("rebuild", verbosity=0)
    reviews.review_pending(60)
    assert (exported(ada), ada.read("/me/mistakes")) == (sound, mistakes)
    call_command("rebuild", "--check", verbosity=0)
    call_command("rebuild", verbosity=0)
    assert exported(ada) == sound  # while it waits for its turn
