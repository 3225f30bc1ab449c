"""How soon bans and unrankings reach the boards, and what they cost. All are lifted again."""

import statistics
import time

import httpx
import uvloop

from tests.api_client import PASSWORD, ok
from tests.benchmarks import load
from tests.benchmarks.bench import default_stack, other_games, report, settle, timed
from tests.stack import eventually

BOARD = "/leaderboards/lucky_dice"
ROUNDS = 10
UNRANKED = 50
READS = 200
RECOUNTING = """
    SELECT FROM games_projectionversion WHERE version < 1
    UNION ALL SELECT FROM games_recomputation WHERE finished_at IS NULL
"""


def main(games):
    with default_stack(games) as stack:
        wait_for_rebuilds(stack)
        staff = new_staff(stack)
        boards(stack, staff)
        suspects_page(stack, staff)
        with other_games(stack):
            for kind in ("ban", "unrank"):
                worst = max(off_and_on(staff, kind) for _ in range(ROUNDS))
                report(
                    f"{kind} to the boards, under load",
                    f"at worst {worst:.2f} s",
                    "5 s",
                    worst <= 5,
                )
        settle(stack)


def wait_for_rebuilds(stack):
    """Let the worker recount a kept database that older code had counted."""
    eventually(lambda: not stack.sql(RECOUNTING), 3600)
    settle(stack)


def new_staff(stack):
    staff = stack.api().sign_up()
    promote = "UPDATE accounts_account SET is_staff = true, is_superuser = true WHERE id = %s"
    stack.sql(promote, [staff.account["id"]])
    return staff


def impose(staff, kind, **subject):
    return ok(staff.post("/sanctions", {"kind": kind, "reason": "A benchmark.", **subject}), 201)


def lift(staff, sanction):
    assert staff.send("DELETE", f"/sanctions/{sanction['id']}").status_code == 204


def leaders(staff, limit=1):
    rows = staff.read(BOARD, metric="rating", limit=limit)["results"]
    return [row["player"]["id"] for row in rows]


def off_and_on(staff, kind):
    """Time the leader leaving the board and coming back, and return the longer in seconds."""
    [leader], started = leaders(staff), time.perf_counter()
    sanction = impose(staff, kind, player=leader)
    eventually(lambda: leaders(staff) != [leader])
    left = time.perf_counter()
    lift(staff, sanction)
    eventually(lambda: leaders(staff) == [leader])
    return max(left - started, time.perf_counter() - left)


def boards(stack, staff):
    async def medians():
        times, connection = {name: [] for name in paths}, await load.Connection().open(stack.url)
        for _ in range(READS):
            for name, path in paths.items():
                times[name].append(await timed(connection, "GET", path))
        connection.writer.close()
        plain = statistics.median(times.pop("plain"))
        return {name: statistics.median(each) / plain for name, each in times.items()}

    [(game,)] = stack.sql("SELECT id FROM games_game WHERE visibility = 'public' LIMIT 1")
    paths = {
        "plain": f"/games/{game}",
        "best board": BOARD,
        "rating board": f"{BOARD}?metric=rating",
        "established board": f"{BOARD}?metric=rating&established=true",
    }
    before = uvloop.run(medians())
    chosen = leaders(staff, UNRANKED)[::2]
    sanctions = [impose(staff, "unrank", player=who) for who in chosen]
    eventually(lambda: not stack.sql("SELECT FROM config_job WHERE queue = 'unrankings'"))
    for name, cost in uvloop.run(medians()).items():
        figure = f"{before[name]:.1f} GETs; {cost:.1f} with {len(chosen)} unranked"
        report(name, figure, "at most 10", cost <= 10)
    for sanction in sanctions:
        lift(staff, sanction)


def suspects_page(stack, staff):
    with httpx.Client(base_url=stack.url, trust_env=False, timeout=60) as browser:
        token = browser.get("/admin/login/").cookies["csrftoken"]
        form = {"username": staff.account["username"], "password": PASSWORD}
        browser.post("/admin/login/", data={**form, "csrfmiddlewaretoken": token})
        page = browser.get("/admin/moderation/suspect/").raise_for_status()
    report("the list of suspects", f"{page.elapsed.total_seconds():.2f} s")
