from datetime import timedelta

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone

from games.contests import announcing, closing, screening
from games.contests.models import Contest, Entry, Standing
from games.models import Disclosure, Game, Outbox
from games.rules import RULESETS
from games.simulation import filling
from tests.api_client import Api, ok, refused
from tests.contests.steps import (
    at,
    close,
    count,
    host,
    later,
    play,
    score,
    table,
    time_is_up,
    total,
)
from tests.notices.test_games import kinds
from tests.racing import race, statuses
from tests.solver.fixtures import solved
from tests.stats.simulated import simulate


def test_everyone_meets_the_same_dice_with_one_try_at_each_game(ada, bob):
    contest = host(ada, games=2)
    first = play(ada, contest)
    assert first["source"] == {"kind": "contest", "id": contest["id"]}
    assert (first["share_code"], first["fairness"]["commitment"]) == (
        None,
        contest["commitments"][0],
    )
    assert ok(ada.post(at(contest, "play")))["id"] == first["id"]
    assert ada.read(at(contest))["me"]["playing"] == first["id"]
    done = [ada.play_out(first), score(ada, contest)]
    assert done[1]["fairness"] == {"commitment": contest["commitments"][1], "secret": None}
    assert (
        bob.play_out(play(bob, contest))["seats"][0]["scorecard"]
        == done[0]["seats"][0]["scorecard"]
    )
    assert refused(ada.post(at(contest, "play"))) == (409, "contest_complete")
    assert refused(ada.post(f"/games/{first['id']}/rematch")) == (409, "no_rematch")
    ids = [game["id"] for game in done]
    me = {"game_ids": ids, "playing": None, "games": 2, "total": sum(map(total, done)), "rank": 1}
    assert ada.read(at(contest))["me"] == me


def test_the_close_ends_games_publishes_them_and_keeps_them_off_the_boards(
    ada, bob, anyone, tmp_path
):
    contest, record = host(ada), tmp_path / "record.json"
    whole, cut = ada.play_out(play(ada, contest)), bob.play_turn(play(bob, contest))
    record.write_bytes(ada.get(f"/games/{whole['id']}/record").content)
    with pytest.raises(CommandError, match="until the contest closes"):
        call_command("verify", record)
    assert not Outbox.objects.exists()

    close(contest)

    [secret] = anyone.read(at(contest))["secrets"]
    assert table(anyone, contest) == [(1, "ada", total(whole)), (2, "bob", total(cut))]
    games = {game["end_reason"]: game for game in anyone.read("/games")["results"]}
    assert set(games) == {"completed", "contest_closed"}
    for game in games.values():
        assert (game["visibility"], game["fairness"]["secret"]) == ("public", secret)
        assert not game["seats"][0]["counted"]
        record.write_bytes(anyone.get(f"/games/{game['id']}/record").content)
        call_command("verify", record)
    record.write_text(record.read_text().replace(secret, "00" * 32))
    with pytest.raises(CommandError, match="commitment"):
        call_command("verify", record)
    with connection.cursor() as cursor:
        cursor.execute("SELECT counted FROM analytics.scorecards")
        assert cursor.fetchall() == [(False,), (False,)]
    assert anyone.read("/leaderboards/lucky_dice")["results"] == []
    assert anyone.read("/stats/scores")["results"] == ada.read("/players/me/stats")["results"] == []
    call_command("rebuild", "--check", verbosity=0)


def test_par_is_what_following_the_advice_scores(ada, tables, settings, tmp_path):
    contest, boxes = host(ada), {}
    solved(tables)
    game = ada.do(play(ada, contest), "roll")
    while turn := game["turn"]:
        card = game["seats"][0]["scorecard"]
        position = {name: card[name] for name in ("boxes", "had_five_of_a_kind")}
        position |= {"dice": turn["dice"], "rolls_left": turn["rolls_left"]}
        best = ok(ada.post("/rulesets/lucky_dice/advice", position))["moves"][0]
        if "category" not in best:
            game = ada.do(game, "roll", keep=best["keep"])
        elif (game := ada.do(game, "score", category=best["category"]))["turn"]:
            game = ada.do(game, "roll")
        boxes = game["seats"][0]["scorecard"]["boxes"]
    assert refused(ada.get(at(contest, "par"))) == (409, "contest_not_closed")
    built, settings.SOLVER_TABLES_DIR = settings.SOLVER_TABLES_DIR, tmp_path
    close(contest)
    assert refused(ada.get(at(contest, "par"))) == (503, "solver_not_ready")
    screening.SCREENINGS.drain(1)
    assert screening.SCREENINGS.postponed().update(retry_at=later(minutes=-1)) == 1
    settings.SOLVER_TABLES_DIR = built
    screening.SCREENINGS.drain(1)
    [card] = ada.read(at(contest, "par"))["cards"]
    assert {each["category"]: each["points"] for each in card["rounds"]} == boxes
    assert (ada.read(at(contest))["par"], screening.SCREENINGS.queue().count()) == (
        [total(game)],
        0,
    )


def test_every_ruleset_has_a_daily_that_guests_can_play(anyone):
    assert len(anyone.read("/contests", kind="daily", status="open")["results"]) == len(RULESETS)
    daily, today = anyone.read("/daily/Hizee"), timezone.now().date()
    assert (daily["starts_at"], daily["host"]) == (f"{today}T00:00:00Z", None)
    assert (daily["ends_at"], daily["games"]) == (f"{today + timedelta(1)}T00:00:00Z", 1)
    assert play(Api().as_guest(), daily)["ruleset"] == "hizee"
    assert anyone.read("/daily/hizee", date=today + timedelta(1))["status"] == "upcoming"
    for days in (-1, 2):
        assert refused(anyone.get("/daily/hizee", date=today + timedelta(days))) == (
            404,
            "not_found",
        )


def test_a_streak_lasts_until_a_day_goes_by_unplayed(ada):
    def streak():
        [stats] = ada.read("/players/me/stats")["results"]
        assert stats["daily_streak"] == ada.read("/daily/yatzy")["daily_streak"]
        return stats["daily_streak"]

    seen = []
    with time_machine.travel(timezone.now().replace(hour=12)) as clock:
        for plays in (True, True, False, False, True):
            if plays:
                score(ada, ada.read("/daily/yatzy"))
            seen.append(streak())
            clock.shift(timedelta(days=1))
    assert seen == [1, 2, 2, 0, 1]


@pytest.mark.django_db(transaction=True)
def test_racing_requests_make_one_daily_and_one_try():
    guest = Api().as_guest()
    [daily, *others] = race(*[lambda: guest.read("/daily/classic")] * 4)
    assert {each["id"] for each in others} == {daily["id"]}
    answers = race(*[lambda: guest.post(at(daily, "play"))] * 6)
    assert statuses(answers) == [200] * 5 + [201]
    assert (Game.objects.count(), Contest.objects.get().entrants) == (1, 1)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("closer", ["host", "workers"])
def test_whatever_races_the_close_either_counts_or_is_refused(closer):
    ada, guests = Api().sign_up(), [Api().as_guest() for _ in range(6)]
    contest = host(ada, guests=True)
    rolled = [guest.do(play(guest, contest), "roll") for guest in guests[:3]]

    def close_it():
        if closer == "host":
            return ada.post(at(contest, "close"))
        time_is_up(contest)
        return closing.close_due()

    answers = race(
        *(
            lambda who=who, game=game: who.post(
                f"/games/{game['id']}/score", {"category": "chance"}
            )
            for who, game in zip(guests, rolled, strict=False)
        ),
        *(lambda who=who: who.post(at(contest, "play")) for who in guests[3:]),
        *[close_it] * 3,
    )[:6]
    closing.close_due(), announcing.tell_entrants()

    assert {answer.status_code for answer in answers} <= {200, 201, 409}
    expected = {
        guest.account["username"]: total(answer.json()) if answer.is_success else 0
        for guest, answer in zip(guests, answers, strict=True)
        if answer.is_success or guest in guests[:3]
    }
    assert {name: points for _, name, points in table(ada, contest)} == expected
    assert Outbox.objects.count() == Game.objects.count() == Entry.objects.count() == len(expected)
    assert (Disclosure.objects.count(), kinds(guests[0])) == (1, ["contest_ended"])


@pytest.mark.django_db(transaction=True)
def test_a_game_that_is_held_puts_off_the_close_and_is_counted():
    ada = Api().sign_up()
    game = ada.play_turn(play(ada, contest := host(ada)))
    holder = connection.copy()
    with holder.cursor() as cursor:
        cursor.execute("BEGIN; SELECT FROM games_game FOR UPDATE")
        close(contest)
        assert ada.read(at(contest))["secrets"] is None
    holder.close()
    closing.close_due()
    assert ada.read(at(contest))["me"]["total"] == total(game)


def test_standings_are_rebuilt_from_the_games(ada, bob):
    contest = host(ada)
    score(ada, contest, 2), score(bob, contest)
    right = table(ada, contest)
    Standing.objects.filter(account=ada.account["id"]).delete()
    Standing.objects.update(total=999)
    with pytest.raises(CommandError, match="Differences from the events: 2"):
        call_command("rebuild", "--check", verbosity=0)
    call_command("rebuild", verbosity=0)
    assert table(ada, contest) == right


def test_simulate_makes_contests(anyone, tmp_path):
    simulate(200, players=4, days=10)
    assert Outbox.objects.exclude(position=None).count() == Game.objects.count() == 200
    contests = anyone.read("/contests", status="closed")["results"]
    assert {each["kind"] for each in contests} == {"daily", "hosted"}
    rows = [row for each in contests for row in anyone.read(at(each, "standings"))["results"]]
    assert len(rows) == 10
    record = tmp_path / "record.json"
    record.write_bytes(anyone.get(f"/games/{rows[0]['game_ids'][0]}/record").content)
    call_command("verify", record)
    count(), call_command("rebuild", "--check", verbosity=0)


@pytest.mark.django_db(transaction=True)
def test_the_worker_closes_no_simulated_contest_before_it_has_its_entries(monkeypatch):
    enter = Entry.objects.bulk_create

    def after_a_sweep(entries):
        race(closing.close_due)
        enter(entries)

    monkeypatch.setattr(Entry.objects, "bulk_create", after_a_sweep)
    monkeypatch.setattr(filling, "FEWEST_TO_SHARE", 20)
    simulate(20, players=4, days=10)
    assert (Contest.objects.count(), Outbox.objects.count()) == (1, 20)
