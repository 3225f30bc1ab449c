"""Clients that play real games over HTTP as fast as they are answered.

They speak HTTP by hand: they share the cores with the server, and a client library would take a
third of them. `python -m tests.benchmarks.load URL SECONDS [PAUSE]` runs them against any stack.
"""

import asyncio
import secrets
import statistics
import sys
import time
from dataclasses import dataclass, field
from itertools import cycle
from urllib.parse import urlsplit

import msgspec
import uvloop

RULESETS = ("lucky_dice", "hizee")

_accounts = {}  # for each site, the headers of those who have signed up


class Option(msgspec.Struct):
    category: str
    points: int


class Turn(msgspec.Struct):
    seat: int
    dice: list[int] | None
    options: list[Option]


class Game(msgspec.Struct):
    id: str
    version: int
    turn: Turn | None


class Connection:
    """One keep-alive connection, with one account's token."""

    async def open(self, url):
        address = urlsplit(url)
        self.reader, self.writer = await asyncio.open_connection(address.hostname, address.port)
        self.headers = f"Host: {address.netloc}\r\n"
        return self

    async def sign_up(self):
        body = {"username": f"load-{secrets.token_hex(6)}", "password": secrets.token_hex(8)}
        token = msgspec.json.decode(await self.request("POST", "/accounts", body))["token"]
        self.headers += f"Authorization: Bearer {token}\r\n"
        return self

    def send(self, method, path, body=None):
        content = b"" if body is None else msgspec.json.encode(body)
        self.writer.write(
            f"{method} /api/v1{path} HTTP/1.1\r\n{self.headers}"
            f"Idempotency-Key: {secrets.token_hex(16)}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n".encode()
            + content
        )

    async def answer(self):
        """The status and the body. A streamed body is read to its end, and dropped."""
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        length = head.partition(b"content-length:")[2].partition(b"\r")[0]
        while not length and (size := int(await self.reader.readline(), 16)):
            await self.reader.readexactly(size + 2)
        return int(head[9:12]), await self.reader.readexactly(int(length or 2))

    async def request(self, method, path, body=None):
        self.send(method, path, body)
        status, answer = await self.answer()
        assert status in (200, 201), (status, answer)
        return answer

    async def command(self, path, body=None):
        return msgspec.json.decode(await self.request("POST", path, body), type=Game)


def commands_of_a_turn():
    """Roll; keep and roll as two requests; keep and roll as one; score. Send it each new game."""
    game = yield "roll", {"entropy": secrets.token_hex(4)}
    yield "keep", {"keep": _commonest(game.turn.dice)}
    game = yield "roll", {"entropy": secrets.token_hex(4)}
    game = yield "roll", {"keep": _commonest(game.turn.dice), "entropy": secrets.token_hex(4)}
    yield "score", {"category": max(game.turn.options, key=lambda option: option.points).category}


def moves():
    """The commands of turn after turn."""
    while True:
        yield from commands_of_a_turn()


def _commonest(dice):
    face = max(dice, key=dice.count)
    return [position for position, die in enumerate(dice) if die == face][:4]


@dataclass
class Result:
    seconds: float
    latencies: list[float] = field(default_factory=list)

    @property
    def rate(self):
        return len(self.latencies) / self.seconds

    def percentile_ms(self, percent):
        return statistics.quantiles(self.latencies, n=100)[percent - 1] * 1000

    def __str__(self):
        p50, p99 = self.percentile_ms(50), self.percentile_ms(99)
        return f"{self.rate:.0f} moves/s, p50 {p50:.1f} ms, p99 {p99:.1f} ms ({p99 / p50:.1f}x)"


async def _play(players, result, until, pause, rulesets=RULESETS):
    """One table: each player has an account and a connection, and one move is made at a time."""
    host, *others = players
    seats = [{"kind": "me"}, *({"kind": "open"} for _ in others)]
    for ruleset in cycle(rulesets):
        game = await host.command("/games", {"ruleset": ruleset, "seats": seats})
        for other in others:
            game = await other.command(f"/games/{game.id}/join")
        script = moves()
        command, body = next(script)
        while True:
            started = time.perf_counter()
            if started > until:
                return
            game = await players[game.turn.seat - 1].command(f"/games/{game.id}/{command}", body)
            result.latencies.append(time.perf_counter() - started)
            if game.turn is None:
                break
            command, body = script.send(game)
            if pause:
                await asyncio.sleep(pause)


async def play_for(url, seconds, clients=16, pause=0.0, seats=1, rulesets=RULESETS):
    """Creating games takes its share of the time, but does not count as a move."""
    players = [await Connection().open(url) for _ in range(clients * seats)]
    known = _accounts.setdefault(url, [])
    for number, player in enumerate(players):
        if number == len(known):
            known.append((await player.sign_up()).headers)
        player.headers = known[number]
    result, until = Result(seconds), time.perf_counter() + seconds
    tables = (players[first::clients] for first in range(clients))
    await asyncio.gather(*(_play(table, result, until, pause, rulesets) for table in tables))
    for each in players:
        each.writer.close()
    return result


def run(url, seconds, clients=16, pause=0.0, seats=1, rulesets=RULESETS):
    return uvloop.run(play_for(url, seconds, clients, pause, seats, rulesets))


if __name__ == "__main__":
    print(run(sys.argv[1], float(sys.argv[2]), pause=float(sys.argv[3]) if sys.argv[3:] else 0))
