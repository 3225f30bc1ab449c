"""What a club shows of its results: standings, seasons, records and their CSV."""

import csv
import io

from django.utils import timezone

from tests.api_client import invalid_fields, ok
from tests.clubs.steps import (
    add,
    at,
    beat,
    file,
    me,
    pass_and_play,
    season,
    table,
    total,
)


def test_scores_are_compared_within_one_ruleset_and_on_fair_dice(ada, bob, club):
    games = [beat(ada, bob, ruleset="hizee"), beat(ada, bob, ruleset="hizee"), beat(bob, ada)]
    for game in (*games, beat(bob, ada, ruleset="hizee", loaded_dice=True)):
        ok(file(ada, club, game), 201)
    assert table(ada, club, "rank", "average", "best") == dict.fromkeys(
        ["ada", "bob"], (1, None, None)
    )
    assert invalid_fields(ada.get(at(club, "standings"), metric="best")) == ["ruleset"]
    scores = [total(game) for game in games[:2]]
    assert table(ada, club, "rank", "average", "best", ruleset="hizee", metric="average") == {
        "ada": (1, sum(scores) / 2, max(scores)),
        "bob": (2, None, None),
    }
    assert ada.read(at(club))["rulesets"] == ["hizee", "lucky_dice"]
    first = ada.read(at(club, "standings"), limit=1)
    [second] = ada.read(first["next"])["results"]
    assert second["rank"] == 1
    assert second["member"] != first["results"][0]["member"]


def test_a_season_counts_what_was_played_in_it_and_has_a_winner_at_its_end(ada, bob, club):
    ok(file(ada, club, beat(bob, ada)), 201)
    running, past = (ok(season(ada, club, *days), 201) for days in ((-1, 1), (-9, -1)))
    other = ok(season(ada, club, -2, 1, ruleset="hizee"), 201)
    assert (running["status"], running["winners"], past["status"]) == ("open", [], "ended")
    assert ada.read(at(club))["current_season"]["id"] == running["id"]
    shown = [table(ada, club, season=each["id"]) for each in (running, past, other)]
    assert shown == [{"bob": 1, "ada": 0}, {}, {}]

    ok(ada.send("PATCH", at(club, "seasons", other), {"ruleset": ""}))
    assert table(ada, club, season=other["id"]) == {"bob": 1, "ada": 0}
    ended = ok(ada.send("PATCH", at(club, "seasons", running), {"ends_at": str(timezone.now())}))
    ok(file(ada, club, beat(ada, bob)), 201)
    assert [winner["name"] for winner in ended["winners"]] == ["bob"]
    assert bob.read(at(club, "seasons"))["results"][0] == ended
    assert ada.send("DELETE", at(club, "seasons", other)).status_code == 204
    assert invalid_fields(ada.get(at(club, "standings"), season=other["id"])) == ["season"]
    assert invalid_fields(season(ada, club, 1, -1)) == ["ends_at"]


def test_from_and_to_are_whole_days_or_exact_times(ada, bob, club):
    game = beat(ada, bob)
    ok(file(ada, club, game), 201)
    day, now = game["ended_at"][:10], timezone.now().isoformat()
    assert table(ada, club, **{"from": day, "to": day}) == {"ada": 1, "bob": 0}
    assert table(ada, club, to=now.replace("+", " ")) == {"ada": 1, "bob": 0}
    assert table(ada, club, **{"from": now}) == table(ada, club, to=game["ended_at"]) == {}
    backwards = {"from": now, "to": "2020-01-01"}
    assert invalid_fields(ada.get(at(club, "standings"), **backwards)) == ["to"]


def test_records_and_a_head_to_head(ada, bob, cy, club):
    empty = ada.read(at(club, "records"))
    assert list(empty.values()) == [[], None, None, None]
    tables = [(ada, bob), (bob, cy, ada), (bob, ada), (bob,), (bob, cy), (ada, bob), (ada, cy)]
    games = [beat(*players) for players in [*tables, (ada, bob)]]
    for game, players in zip(games, [*tables, (ada,)], strict=True):
        ok(file(players[0], club, game), 201)
    records = ada.read(at(club, "records"))
    holders = [records[name] for name in ("most_wins", "most_games", "longest_streak")]
    # Both have won three in a row, and bob did so first. His solo game did not end his streak.
    assert [(each["member"]["name"], each["count"]) for each in holders] == [
        ("ada", 4),
        ("bob", 7),
        ("bob", 3),
    ]
    [best] = records["best_scores"]
    assert (best["score"], best["result_id"]) == (
        max(map(total, games)),
        max(games, key=total)["id"],
    )

    versus = ada.read(at(club, "members", "me", "versus", me(bob, club)))
    assert [versus[name] for name in ("games", "wins", "losses", "ties")] == [5, 3, 2, 0]
    assert [each["id"] for each in versus["recent"]] == [games[n]["id"] for n in (7, 5, 2, 1, 0)]
    own = ada.read(at(club, "results"), member=me(cy, club)["id"], kind="game", limit=2)
    rest = ada.read(own["next"])["results"]
    assert [each["id"] for each in own["results"] + rest] == [games[n]["id"] for n in (6, 4, 1)]


def test_names_stay_text_in_the_csv(ada, club):
    trick = add(ada, club, '=HYPERLINK("x","y")')
    ok(file(ada, club, pass_and_play(ada), members={"2": trick["id"]}), 201)
    text = ada.get(at(club, "standings.csv")).content.decode("utf-8-sig")
    rows = [
        (r["rank"], r["name"], r["username"], r["points"])
        for r in csv.DictReader(io.StringIO(text))
    ]
    assert rows == [("1", '\'=HYPERLINK("x","y")', "", "1.0"), ("2", "ada", "ada", "0.0")]
