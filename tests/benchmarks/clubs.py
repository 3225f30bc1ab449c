"""A club of 500 members and 20,000 results: filing them, its standings, and its other pages."""

import statistics
import time
from datetime import date, timedelta
from random import Random

import uvloop

from tests.api_client import ok
from tests.benchmarks.bench import default_stack, report, settle, timed
from tests.benchmarks.notices import signed_in
from tests.stack import eventually

MEMBERS = 500
RESULTS = 20_000
RULESETS = ("classic", "yatzy", "classic", "hizee")  # An admin imports the sheets of each.
YEARS = range(2021, 2025)
BATCH = 500
READS = 100

BUSY = """
    SELECT FROM config_job WHERE queue = 'club results'
    UNION ALL SELECT FROM config_change WHERE position IS NULL LIMIT 1
"""


def at(club, *parts):
    return "/".join(["/clubs", club["id"], *parts])


def main():
    with default_stack() as stack:
        admins = [stack.api().sign_up() for _ in RULESETS]
        owner, club = admins[0], ok(admins[0].post("/clubs", {"name": "Thursday Rollers"}), 201)
        for admin in admins[1:]:
            member = ok(admin.post(at(club, "join"), code=club["share_code"]))["me"]
            ok(owner.send("PATCH", at(club, "members", member["id"]), {"role": "admin"}))
        seasons = [add_season(owner, club, year) for year in YEARS]
        rng, times = Random(1), []
        for admin, ruleset in zip(admins, RULESETS, strict=True):
            times += file_old_sheets(admin, club, ruleset, rng)
        eventually(lambda: not stack.sql(BUSY), 300)
        [(results, places)] = stack.sql(
            "SELECT count(DISTINCT result_id), count(*) FROM clubs_place"
        )
        members = owner.read(at(club))["member_count"]
        report("the club", f"{members} members, {results:,} results, {places:,} places")
        report(f"filing {BATCH} sheets", f"median {statistics.median(times):.2f} s")
        settle(stack)
        uvloop.run(reads(stack, owner, club, seasons[-1]))


def add_season(admin, club, year):
    times = {"starts_at": f"{year}-01-01T00:00Z", "ends_at": f"{year + 1}-01-01T00:00Z"}
    return ok(admin.post(at(club, "seasons"), {"name": str(year), **times}), 201)


def file_old_sheets(admin, club, ruleset, rng):
    """Import and file one admin's share of the results, and return the seconds of each batch."""
    lines, times = ["date,game,player,total"], []
    for game in range(RESULTS // len(RULESETS)):
        day = date(YEARS[0], 1, 1) + timedelta(days=rng.randrange(365 * len(YEARS)))
        for player in rng.sample(range(MEMBERS - len(RULESETS)), rng.randint(2, 4)):
            lines.append(f"{day},{game},Player {player},{rng.randint(120, 340)}")
    imported = admin.post("/sheet-imports", "\n".join(lines).encode(), ruleset=ruleset)
    ids = ok(imported, 201)["sheet_ids"]
    for first in range(0, len(ids), BATCH):
        body = {"kind": "sheet", "ids": ids[first : first + BATCH], "add_members": True}
        started = time.perf_counter()
        ok(admin.post(at(club, "result-batches"), body))
        times.append(time.perf_counter() - started)
    return times


async def reads(stack, owner, club, season):
    members = [member["id"] for member in owner.read(at(club, "members"), limit=64)["results"]]
    cup = {"name": "Cup", "ruleset": RULESETS[0], "members": members, "real_dice": True}
    bracket = ok(owner.post(at(club, "brackets"), cup), 201)["id"]
    board, year = at(club, "standings"), YEARS[-1]
    with_target = {
        "standings of all time": board,
        "the same, 200 rows": f"{board}?limit=200",
        "a season's": f"{board}?season={season['id']}",
        "by average in one ruleset": f"{board}?ruleset={RULESETS[0]}&metric=average",
        "from and to, a year apart": f"{board}?from={year}-01-01&to={year}-12-31",
        "from the first day": f"{board}?from={YEARS[0]}-01-01",
    }
    paths = {
        "plain": f"/games/{owner.create()['id']}",
        **with_target,
        "the club": at(club),
        "its latest results": f"{at(club, 'results')}?limit=20",
        "its records": at(club, "records"),
        "a head-to-head": at(club, "members", members[-1], "versus", members[-2]),
        "a bracket of 64": at(club, "brackets", bracket),
    }
    connection, times = await signed_in(stack, owner.token), {name: [] for name in paths}
    for _ in range(READS):
        for name, path in paths.items():
            times[name].append(await timed(connection, "GET", path))
    connection.writer.close()
    plain = statistics.median(times.pop("plain"))
    for name, each in times.items():
        cost = statistics.median(each) / plain
        verdict = ("at most 10", cost <= 10) if name in with_target else ()
        report(name, f"{cost * plain:.2f} ms: {cost:.1f} GETs", *verdict)
