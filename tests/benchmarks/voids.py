"""How soon a void, and its lifting, reach the boards, and what they cost everyone else."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple

import psutil

from tests.benchmarks import load
from tests.benchmarks.bench import default_stack, other_games, report, settle
from tests.benchmarks.moderation import impose, lift, new_staff, wait_for_rebuilds
from tests.stack import eventually

SECONDS_OF_PLAY = 15
# Other benchmarks leave games of their own behind, so only simulated players' games are chosen.
CARDS = """
    SELECT game_id::text, account_id::text, ruleset, loaded_dice, position, rating
    FROM games_scorecard JOIN accounts_account ON id = account_id
    WHERE counted AND complete AND public AND is_simulated
"""
LATEST = f"SELECT DISTINCT position FROM ({CARDS}) cards ORDER BY position DESC LIMIT 1000"
# The first game that meets each condition is the costliest of its kind. The targets are in seconds.
CASES = {
    "an unrated game": ("rating IS NULL", 5),
    "one of the latest 1,000": (f"rating IS NOT NULL AND position IN ({LATEST})", 5),
    "the first rated game": ("rating IS NOT NULL", 30),
}


class Card(NamedTuple):
    game_id: str
    player: str
    ruleset: str
    loaded_dice: bool


def main(games):
    with default_stack(games) as stack:
        wait_for_rebuilds(stack)
        staff = new_staff(stack)
        cards = {name: first_card(stack, condition) for name, (condition, _) in CASES.items()}
        for name, card in cards.items():
            before = cpu_seconds(stack)
            times = void_and_lift(staff, card)
            report(f"voiding {name}", f"{times}; {cpu_seconds(stack) - before:.1f} s of CPU")
        with other_games(stack):
            for name, card in cards.items():
                times, target = void_and_lift(staff, card), CASES[name][1]
                figure = f"{times}; load average {os.getloadavg()[0]:.1f}"
                report(f"voiding {name}, under load", figure, f"{target} s", max(times) <= target)
        others_meanwhile(stack, staff, cards["the first rated game"], cards["an unrated game"])
        settle(stack)


def first_card(stack, condition):
    [row] = stack.sql(f"{CARDS} AND {condition} ORDER BY position LIMIT 1")
    return Card(*row[:4])


def cpu_seconds(stack):
    """The CPU time that the worker and Postgres have used so far, with their ended children's."""
    total = 0
    for process in stack.service("worker") + stack.service("postgres"):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


class Times(NamedTuple):
    to_impose: float
    to_lift: float

    def __str__(self):
        return f"{self.to_impose:.1f} s, its lift {self.to_lift:.1f} s"


def void_and_lift(staff, card):
    return impose_and_lift(staff, card, "void", game_id=card.game_id)


def impose_and_lift(staff, card, kind, **subject):
    """Time how long the sanction takes to change the player's line on the board, and to undo."""

    def games_on_the_board():
        query = {"loaded_dice": card.loaded_dice, "around": card.player, "limit": 1}
        return [
            row["games"] for row in staff.read(f"/leaderboards/{card.ruleset}", **query)["results"]
        ]

    before, started = games_on_the_board(), time.perf_counter()
    sanction = impose(staff, kind, **subject)
    try:
        eventually(lambda: games_on_the_board() != before, 600)
    finally:
        imposed = time.perf_counter()
        lift(staff, sanction)
    eventually(lambda: games_on_the_board() == before, 600)
    return Times(imposed - started, time.perf_counter() - imposed)


def others_meanwhile(stack, staff, voided, unranked):
    """Play games and unrank a player, while one game is voided and lifted again and again."""

    def until_play_ends(action):
        times = [*action()]
        while not playing.done():
            times += action()
        return max(times)

    def unrank():
        return impose_and_lift(other_staff, unranked, "unrank", player=unranked.player)

    other_staff = new_staff(stack)
    report("play before the voids", str(load.run(stack.url, 5)))
    with ThreadPoolExecutor() as threads:
        playing = threads.submit(load.run, stack.url, SECONDS_OF_PLAY)
        voiding = threads.submit(until_play_ends, lambda: void_and_lift(staff, voided))
        worst = until_play_ends(unrank)
    voiding.result()
    slowest = max(playing.result().latencies)
    report("play during them", str(playing.result()))
    report("the slowest move", f"{slowest:.2f} s", "play goes on: 1 s", slowest <= 1)
    report("an unranking during them", f"at worst {worst:.2f} s", "5 s", worst <= 5)
