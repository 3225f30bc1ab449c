"""Brackets of every size end with one winner, whatever their players and the workers do."""

from collections import Counter
from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest
from django.db import transaction
from django.db.models.functions import Now

from accounts.models import Account
from games.clubs.access import Visit
from games.clubs.brackets import organizing, refereeing
from games.clubs.consumers import follow_matches
from games.clubs.models import Club, Member
from games.engine import commands, fairness
from games.engine.policy import OWN_DICE
from games.models import Game
from games.services import creation
from tests.api_client import ok
from tests.clubs.steps import found, game_of, give, greedily, me, start_bracket
from tests.stack import Stack, eventually

QUICK = [2, 3, 5, 8, 11]
FATES = {"no-show": 8, "one joins": 5, "declined": 2, "resigned": 2, "tied": 1}


class Killed(BaseException):
    """Ends a worker where it stands. Unlike an error, no queue catches it."""


def meet_fate(match, accounts, fate, rng):
    """Act out a match, and return the seed that should go through, or None after a tie."""
    winner, loser = rng.sample(match.seeds, 2)
    joins = [(accounts[seed - 1], commands.Join()) for seed in (winner, loser)]
    if fate == "tied":
        give(match.game_id, greedily)
        return None
    script = iter(
        {
            "no-show": [],
            "one joins": joins[:1],
            "declined": [(joins[1][0], commands.Decline())],
            "resigned": [*joins, (joins[1][0], commands.Resign()), (joins[0][0], commands.Claim())],
        }[fate]
    )
    give(match.game_id, lambda _: next(script, None))
    return min(match.seeds) if fate == "no-show" else winner


def work_through_deaths(rng, monkeypatch):
    """Run workers until one survives. Some die after making games, and one repeats the job."""
    create_games = creation.create_games

    def create_and_maybe_die(plans):
        create_games(plans)
        if rng.random() < 0.25:
            raise Killed

    bracket_ids = set(refereeing.CHECKS.queue().values_list("subject_id", flat=True))
    with monkeypatch.context() as patch:
        patch.setattr(creation, "create_games", create_and_maybe_die)
        while refereeing.CHECKS.waiting().exists():
            with suppress(Killed), transaction.atomic():
                refereeing.CHECKS.drain(100)
    for bracket_id in bracket_ids:
        refereeing.CHECKS.add(bracket_id)
    follow_matches.drain(100)
    refereeing.CHECKS.drain(100)


def hold(club, members, rng, monkeypatch):
    size, accounts = len(members), [member.account_id for member in members]
    visit = Visit(club, accounts[0])
    terms = {"name": "Cup", "ruleset": "lucky_dice", "real_dice": False}
    bracket = organizing.create(visit, [member.id for member in members], **terms)
    expected, ties = {}, 0
    while ready := list(bracket.matches.filter(is_open=True, winner_seed=None).order_by("number")):
        for match in ready:
            [fate] = rng.choices(list(FATES), list(FATES.values()))
            expected[match.number] = meet_fate(match, accounts, fate, rng)
            ties += fate == "tied"
        past = Now() - timedelta(seconds=1)
        bracket.matches.filter(id__in=[match.id for match in ready]).update(deadline=past)
        refereeing.CHECKS.queue().update(run_at=past)
        work_through_deaths(rng, monkeypatch)

    matches = list(bracket.matches.order_by("number"))
    played = [match for match in matches if match.bottom_seed]
    bracket.refresh_from_db()
    assert {match.number: match.winner_seed for match in played} == expected
    losses = Counter(seed for m in played for seed in m.seeds if seed != m.winner_seed)
    assert losses == Counter(set(range(1, size + 1)) - {bracket.winner_seed})
    made = Game.objects.filter(state__source__id=str(bracket.id))
    assert made.count() == sum(match.games for match in matches) == size - 1 + ties
    assert not made.filter(ended_at=None).exists()
    byes = sorted(match.top_seed for match in matches if match.decided_by == "bye")
    assert byes == list(range(1, len(matches) + 2 - size))
    first_round = [seed for match in matches[len(matches) // 2 :] for seed in match.seeds]
    assert first_round.index(1) < len(first_round) / 2 <= first_round.index(2)
    return ties


@pytest.mark.parametrize(
    "sizes", [QUICK, pytest.param(range(2, 65), marks=pytest.mark.slow)], ids=["some", "all"]
)
def test_a_bracket_ends_with_one_winner_and_no_match_made_twice(ada, monkeypatch, sizes):
    monkeypatch.setitem(fairness.SCHEMES, OWN_DICE, lambda *_: (1, 2, 3, 4, 6))  # Full games tie.
    rng, club = Random(2), Club.objects.get(id=found(ada)["id"])
    names = [f"player-{number}" for number in range(max(sizes))]
    accounts = Account.objects.bulk_create(Account(username=n, username_key=n) for n in names)
    members = Member.objects.bulk_create(Member(club=club, account=each) for each in accounts)
    assert sum(hold(club, members[:size], rng, monkeypatch) for size in sizes) > 0


@pytest.mark.slow
def test_a_bracket_outlives_its_workers_on_the_real_stack():
    with Stack(ROLLBOOK_WEB_PROCESSES="1") as stack:
        players = [stack.api().sign_up() for _ in range(4)]
        club = found(*players)
        clients = {me(player, club)["id"]: player for player in players}
        path = f"/brackets/{start_bracket(players[0], club, *players)['id']}"

        def opened(depth):
            matches = players[0].read(path)["rounds"][depth]
            return all(match["game_id"] for match in matches) and matches

        for depth in range(2):
            for match in eventually(lambda depth=depth: opened(depth)):
                loser, winner = (clients[member["id"]] for member in match["members"])
                for player, command in (winner, "join"), (loser, "join"), (loser, "resign"):
                    player.do(game_of(match), command)
                winner.do(game_of(match), "claim")
            for process in eventually(lambda: stack.service("worker")):
                process.kill()
        assert eventually(lambda: players[0].read(path)["winner"]) == me(winner, club)
        assert stack.sql("SELECT count(*) FROM games_game") == [(3,)]

        def leader():
            return ok(winner.get(f"/clubs/{club['id']}/standings"))["results"][0]

        eventually(lambda: leader()["wins"] == 2)
