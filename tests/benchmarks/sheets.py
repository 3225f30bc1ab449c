"""What an entry on a score sheet costs against a move, and a large import beside play."""

import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import mean, median

import httpx
import msgspec
import uvloop

from tests.benchmarks import load
from tests.benchmarks.bench import default_stack, report
from tests.sheets.files import CLASSIC, as_csv, as_xlsx, many_games

ROUNDS = 6
SECONDS = 1.5
PLAYERS = 4
IMPORTED_GAMES = 2000
PAUSE = 0.02  # or the moves that meet no other work would outnumber those that do


async def _entries(url, owner, writer):
    """The seconds that each entry takes. Whole sheets are filled, since a fuller one costs more."""
    own, other = [await load.Connection().open(url) for _ in range(2)]
    own.headers += f"Authorization: Bearer {owner.token}\r\n"
    other.headers += f"Authorization: Bearer {writer.token}\r\n"
    new = {"ruleset": "classic", "players": [{"name": f"P{n}"} for n in range(PLAYERS)]}
    latencies, until = [], time.perf_counter() + SECONDS
    while time.perf_counter() < until:
        sheet = msgspec.json.decode(await own.request("POST", "/sheets", new))
        path = f"/sheets/{sheet['id']}/entries"
        path += "" if writer is owner else f"?code={sheet['edit_code']}"
        for box in CLASSIC.category_ids:
            for player in range(1, PLAYERS + 1):
                dice = [secrets.randbelow(6) + 1 for _ in range(5)]
                started = time.perf_counter()
                await other.request("POST", path, {"player": player, "category": box, "dice": dice})
                latencies.append(time.perf_counter() - started)
    own.writer.close(), other.writer.close()
    return latencies


def entries_against_moves(stack):
    owner = stack.api().sign_up()
    writers = {"the owner": owner, "a guest with the code": stack.api().as_guest()}
    moves, entries = [], {name: [] for name in writers}
    for _ in range(ROUNDS):
        moves += load.run(stack.url, SECONDS, clients=1).latencies
        for name, writer in writers.items():
            entries[name] += uvloop.run(_entries(stack.url, owner, writer))
    move = 1000 * median(moves)
    for name, latencies in entries.items():
        entry = 1000 * median(latencies)
        figure = f"{entry:.2f} / {move:.2f} ms = {entry / move:.2f}"
        report(f"an entry by {name}, in moves", figure, "at most 3", entry <= 3 * move)


def _import(url, token, content):
    started = time.perf_counter()
    answer = httpx.post(
        f"{url}/api/v1/sheet-imports?ruleset=classic",
        content=content,
        headers={"Authorization": f"Bearer {token}"},
        timeout=120,
        trust_env=False,
    )
    assert answer.json().get("sheets") == IMPORTED_GAMES, answer.text[:500]
    return time.perf_counter() - started


def _moves(stack, seconds):
    return load.run(stack.url, seconds, clients=4, pause=PAUSE).latencies


def import_beside_play(stack, kind, content):
    token, usual, beside = stack.api().sign_up().token, _moves(stack, 2), []
    with ThreadPoolExecutor(1) as pool:
        importing = pool.submit(_import, stack.url, token, content)
        while not importing.done():
            beside += _moves(stack, 0.5)
    seconds, usual = importing.result(), usual + _moves(stack, 2)
    name = f"importing {IMPORTED_GAMES:,} games as {kind}"
    report(name, f"{seconds:.1f} s, for {len(content) // 1024} KiB", "under 20 s", seconds < 20)
    ratio, slowest = median(beside) / median(usual), max(beside)
    figure = f"{ratio:.2f} ({1000 * median(beside):.1f} ms; mean {1000 * mean(beside):.1f} ms)"
    report("  the median move meanwhile, against usual", figure, "at most 2", ratio <= 2)
    report("  the slowest move meanwhile", f"{1000 * slowest:.0f} ms", "under 1 s", slowest < 1)


def main():
    header, *rows = many_games(IMPORTED_GAMES, PLAYERS)
    # The CSV is as a German spreadsheet saves it.
    typed = [header, *([f"{day:%d.%m.%Y}", *rest] for day, *rest in rows)]
    files = {"CSV": as_csv(typed, ";", "cp1252"), "xlsx": as_xlsx(Games=[header, *rows])}
    with default_stack() as stack:
        load.run(stack.url, 1, clients=4)
        entries_against_moves(stack)
        for kind, content in files.items():
            import_beside_play(stack, kind, content)
