"""House rules: the wait for a first advice, the cost of a move, and memory after many rulesets."""

import time
from functools import partial
from statistics import mean

import msgspec
import uvloop

from tests.api_client import ok
from tests.benchmarks import load
from tests.benchmarks.bench import default_stack, megabytes, report

CLIENTS = 16
ROUNDS = 8
SECONDS = 2
RULESETS = 2000
MAX_PER_ACCOUNT = 50


def post_rules(client, rules):
    return ok(client.post("/rulesets", {"name": "Kitchen table", "rules": rules}), 201)["id"]


def varied(classic, number):
    """The 13 boxes of `classic`, with points and a pattern that no other number gives."""
    *boxes, chance = classic["boxes"]
    least, points = divmod(number, 500)
    chance = chance | {"points": points + 1, "needs": [{"sum_at_least": 5 + least}]}
    return classic | {"boxes": [*boxes, chance]}


def first_advice(stack, rules):
    ada, waits = stack.api().sign_up(), []
    for number in range(3):
        ruleset = post_rules(ada, rules(number))
        asked = time.perf_counter()
        while (answer := ada.post(f"/rulesets/{ruleset}/advice", {})).status_code == 503:
            time.sleep(0.2)
        ok(answer)
        waits.append(time.perf_counter() - asked)
    figure = f"{max(waits):.1f} s, the worst of {len(waits)}"
    report("first advice on a new 13-box ruleset", figure, "within 15 s", max(waits) <= 15)


def moves(stack, rules):
    house = post_rules(stack.api().sign_up(), rules(3))

    def rate(ruleset):
        moves = load.run(stack.url, SECONDS, CLIENTS, rulesets=[ruleset]).rate
        stack.sql("DELETE FROM games_duereview")  # or they are done during the other's round
        return moves

    # In turns, so that a machine whose speed drifts treats both alike. The first round warms up.
    rounds = [(rate(house), rate("classic")) for _ in range(1 + ROUNDS)][1:]
    ours, built_in = map(mean, zip(*rounds, strict=True))
    costs = sorted(theirs / own for own, theirs in rounds)
    figure = f"{built_in:.0f}/{ours:.0f} a second = {built_in / ours:.2f}"
    figure += f" ({costs[0]:.2f} to {costs[-1]:.2f})"
    report("a move's cost, against classic's", figure, "at most 1.1", built_in <= 1.1 * ours)


async def _serve(url, rules, numbers):
    """Create and read each ruleset, score a hand on it, and play a turn of a game."""
    for count, number in enumerate(numbers):
        if count % MAX_PER_ACCOUNT == 0:
            player = await (await load.Connection().open(url)).sign_up()
        body = {"name": f"Table {number}", "rules": rules(number)}
        ruleset = msgspec.json.decode(await player.request("POST", "/rulesets", body))["id"]
        await player.request("GET", f"/rulesets/{ruleset}")
        await player.request("POST", f"/rulesets/{ruleset}/score", {"dice": [2, 2, 3, 3, 3]})
        game = await player.command("/games", {"ruleset": ruleset})
        await player.command(f"/games/{game.id}/roll")
        await player.command(f"/games/{game.id}/score", {"category": "chance"})


def memory(stack, rules):
    uvloop.run(_serve(stack.url, rules, range(4, 9)))
    web = stack.service("web")
    before = megabytes(web)
    uvloop.run(_serve(stack.url, rules, range(9, 9 + RULESETS)))
    grown = megabytes(web) - before
    name = f"a web process after {RULESETS:,} rulesets"
    report(name, f"{grown:+.0f} MB, from {before:.0f} MB", "under 100 MB", grown < 100)


def main():
    for measures, processes in [((first_advice, moves), ""), ((memory,), "1")]:
        with default_stack(ROLLBOOK_WEB_PROCESSES=processes) as stack:
            classic = stack.api().read("/rulesets/classic")["rules"]
            for measure in measures:
                measure(stack, partial(varied, classic))
