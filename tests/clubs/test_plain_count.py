"""Whatever happens to a club's results, its standings equal a plain count of them."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import product
from random import Random

import pytest
from django.core.management import call_command

from games.clubs.models import Place, Result, Tally
from tests.api_client import ok
from tests.clubs.steps import add, at, beat, file, me, table, work
from tests.moderation.steps import impose, lift
from tests.sheets import steps as sheets

RULESETS = ["classic", "yatzy"]
START = datetime(2024, 1, 1, tzinfo=UTC)
FIGURES = ("games", "wins", "points", "average", "best")


@dataclass
class Played:
    """What the test knows of a result. Each seat is a name, a figure to rank by, and a score."""

    subject: dict
    ruleset: str
    at: datetime
    seats: list
    counts: bool = True


def plain_count(results, members, start, end, ruleset, metric):
    games, wins, points, scores = (defaultdict(kind) for kind in (int, int, float, list))
    for result in results:
        if result.counts and start <= result.at < end and ruleset in ("", result.ruleset):
            seats = [seat for seat in result.seats if seat[0] in members]
            for name, figure, score in seats:
                others = [other[1] for other in seats if other[0] != name]
                games[name] += 1
                wins[name] += bool(others) and figure >= max(others)
                points[name] += sum((figure > each) + (figure == each) / 2 for each in others)
                scores[name] += [score] if ruleset and score is not None else []
    rows = {}
    for name, own in scores.items():
        average = (200 * sum(own) + len(own)) // (2 * len(own)) / 100 if own else None
        rows[name] = (games[name], wins[name], points[name], average, max(own, default=None))
    figures = {name: row[FIGURES.index(metric)] for name, row in rows.items()}
    figures = {name: -1 if figure is None else figure for name, figure in figures.items()}
    return {
        name: (1 + sum(other > figures[name] for other in figures.values()), *row)
        for name, row in rows.items()
    }


class History:
    """Does random things to a club through the API, and notes what they should come to."""

    def __init__(self, rng, club, staff, *clients):
        self.rng, self.club, self.staff, self.clients = rng, club, staff, clients
        self.admin = clients[0]
        members = [me(client, club) for client in clients]
        members += [add(self.admin, club, name) for name in ("Dee", "Eve")]
        self.ids = {member["name"]: member["id"] for member in members}
        self.results, self.sanctions, self.seasons = [], {}, []

    def keep_a_sheet(self):
        names = self.rng.sample([*self.ids, "Outsider"], self.rng.randint(1, 4))
        totals = {name: self.rng.randint(20, 23) for name in names}
        ruleset, day = self.rng.choice(RULESETS), self._some_day()
        sheet = sheets.played(self.admin, totals, ruleset=ruleset, played_at=str(day))
        members = {str(n): self.ids[name] for n, name in enumerate(names, 1) if name in self.ids}
        ok(file(self.admin, self.club, sheet, "sheet", members=members), 201)
        seats = [(name, total, total) for name, total in totals.items()]
        self.results.append(Played(sheet, ruleset, day, seats))

    def play_a_game(self):
        players = self.rng.sample(self.clients, self.rng.randint(1, 3))
        game = beat(*players, ruleset=self.rng.choice(RULESETS))
        ok(file(players[0], self.club, game), 201)
        score = game["seats"][0]["scorecard"]["total"]  # The others resigned without a roll.
        names = [player.account["username"] for player in players]
        seats = [(name, -place, None if place else score) for place, name in enumerate(names)]
        ended_at = datetime.fromisoformat(game["ended_at"])
        self.results.append(Played(game, game["ruleset"], ended_at, seats))

    def correct_or_void(self):
        result = self.rng.choice(self.results)
        if "seats" in result.subject:
            result.counts = not self._toggle("void", game_id=result.subject["id"])
        elif self.rng.random() < 0.3:
            sheets.do(self.admin, result.subject, "reopen" if result.counts else "finish")
            result.counts = not result.counts
        elif self.rng.random() < 0.3:
            result.at = self._some_day()
            ok(sheets.edit(self.admin, result.subject, played_at=str(result.at)))
        else:
            seat, total = self.rng.randrange(len(result.seats)), self.rng.randint(20, 23)
            sheets.enter(self.admin, result.subject, seat + 1, "chance", total, replace=True)
            result.seats[seat] = (result.seats[seat][0], total, total)

    def take_one_away(self):
        subject = self.results.pop(self.rng.randrange(len(self.results))).subject
        is_deleted = "players" in subject and self.rng.random() < 0.5
        path = sheets.at(subject) if is_deleted else at(self.club, "results", subject)
        assert self.admin.send("DELETE", path).status_code == 204

    def unrank_or_restore(self):
        self._toggle("unrank", player=self.rng.choice(["bob", "cyd"]))

    def add_a_season(self):
        start, ruleset = self._some_day(), self.rng.choice([None, *RULESETS])
        end = start + timedelta(days=self.rng.choice([5, 5000]))
        body = {"name": "S", "starts_at": str(start), "ends_at": str(end), "ruleset": ruleset}
        season = ok(self.admin.post(at(self.club, "seasons"), body), 201)
        self.seasons.append(({"season": season["id"]}, start, end, ruleset))

    def check(self):
        members, later = self.ids.keys() - self.sanctions.keys(), START + timedelta(days=9999)
        start, end = START + timedelta(days=2), START + timedelta(days=7)
        times = {"from": start.isoformat(), "to": end.isoformat()}
        spans = [({}, START, later, None), (times, start, end, None), *self.seasons]
        for (query, start, end, only), ruleset in product(spans, ["", self.rng.choice(RULESETS)]):
            ruleset = only or ruleset
            metric = self.rng.choice(FIGURES[1:] if ruleset else FIGURES[1:3])
            asked = query | {"ruleset": ruleset, "metric": metric}
            expected = plain_count(self.results, members, start, end, ruleset, metric)
            assert table(self.admin, self.club, "rank", *FIGURES, **asked) == expected

    def _some_day(self):
        return START + timedelta(days=self.rng.randrange(10))

    def _toggle(self, kind, **subject):
        """Impose a sanction or lift it, and return whether it is now in force."""
        [key] = subject.values()
        if key in self.sanctions:
            lift(self.staff, self.sanctions.pop(key))
        else:
            self.sanctions[key] = impose(self.staff, kind, **subject)
        return key in self.sanctions


@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in (2, 3))])
def test_standings_equal_a_plain_count_and_a_rebuild_reproduces_them(
    club, staff, ada, bob, cy, seed
):
    rng = Random(seed)
    history = History(rng, club, staff, ada, bob, cy)
    adding = [history.keep_a_sheet, history.keep_a_sheet, history.play_a_game]
    changing = [history.correct_or_void] * 6 + [history.take_one_away, history.unrank_or_restore]
    for step in range(1, 49):
        rng.choice(adding + changing if len(history.results) > 7 else adding)()
        if step % 16 == 4:
            history.add_a_season()
        if step % 16 == 0 or rng.random() < 0.2:
            work()
        if step % 16 == 0:
            history.check()
    assert len(table(ada, club)) >= 3
    call_command("rebuild", "--check", verbosity=0)

    Tally.objects.all().delete()
    Place.objects.all().delete()
    Result.objects.update(status="pending", ruleset="", played_at=START)
    call_command("rebuild", verbosity=0)
    history.check()
