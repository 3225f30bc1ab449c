"""What advice and a review cost over HTTP, against a plain GET of a game."""

import random
import time
from statistics import median

import uvloop

from games.solver.tables import VARIANTS
from tests.benchmarks.bench import default_stack, report
from tests.benchmarks.load import Connection, moves

REPEATS = 200


def position(ruleset, loaded_dice, rng):
    """A different mid-game position each time, so that no cache can help."""
    filled = rng.sample(ruleset.category_ids, rng.randrange(ruleset.rounds))
    points = ruleset.possible_points
    return {
        "dice": [rng.randint(1, 6) for _ in range(5)],
        "boxes": {box: rng.choice(sorted(points[box])) for box in filled},
        "rolls_left": 2,
        "loaded_dice": loaded_dice,
    }


async def played(client, ruleset, loaded_dice):
    game = await client.command("/games", {"ruleset": ruleset.id, "loaded_dice": loaded_dice})
    script = moves()
    command, body = next(script)
    while (game := await client.command(f"/games/{game.id}/{command}", body)).turn:
        command, body = script.send(game)
    return game


async def measure(url):
    async def seconds(*request):
        started = time.perf_counter()
        await client.request(*request)
        return time.perf_counter() - started

    client, rng = await (await Connection().open(url)).sign_up(), random.Random(1)
    for ruleset, loaded_dice in VARIANTS:
        game = await played(client, ruleset, loaded_dice)
        rounds = [
            (
                await seconds("GET", f"/games/{game.id}"),
                await seconds(
                    "POST", f"/rulesets/{ruleset.id}/advice", position(ruleset, loaded_dice, rng)
                ),
                await seconds("GET", f"/games/{game.id}/review"),
            )
            for _ in range(REPEATS)
        ]
        get, advice, review = (median(times) * 1000 for times in zip(*rounds, strict=True))
        name = ruleset.id + ", loaded" * loaded_dice
        for what, ms, most in (("advice", advice, 3), ("review", review, 30)):
            figure = f"{ms:.2f} / {get:.2f} ms = {ms / get:.1f}"
            report(f"{what}, {name}", figure, f"at most {most}", ms <= most * get)


def main():
    with default_stack() as stack:
        uvloop.run(measure(stack.url))
