"""Tables at which games go on through any fault, each with a spectator."""

import json
import threading
import time
import traceback
from collections import defaultdict
from contextlib import suppress
from itertools import cycle
from random import Random

import httpx

from tests.api_client import Api
from tests.soak.members import PATIENCE, Member
from tests.stack import eventually

TURN_SECONDS = 15  # Shorter than a failover, so that every clock runs out during one.


class BalancedApi(Api):
    """Sends each request to the next web host, and notes when each last confirmed a command."""

    def __init__(self, urls):
        super().__init__(urls[0])
        guest = eventually(lambda: _new_guest(urls[0]), PATIENCE)
        self.token, self.account = guest["token"], guest["account"]
        self._hosts = cycle([Api(url, self.token) for url in urls])
        self.confirmed_at = {}

    def send(self, method, *arguments, **options):
        host = next(self._hosts)
        response = host.send(method, *arguments, **options)
        if method == "POST" and response.is_success:
            self.confirmed_at[host.base_url] = time.time()
        return response


def _new_guest(url):
    with suppress(httpx.TransportError):
        response = Api(url).post("/accounts/guest")
        return response.is_success and response.json()


class Table:
    """Two players on a clock, or one and a bot, who play one game after another."""

    def __init__(self, urls, number, *, with_bot=False):
        self.members = [Member(BalancedApi(urls), Random(number)) for _ in range(2 - with_bot)]
        self.game_ids, self.mishaps = [], []
        self.streamed = defaultdict(list)  # by game: each event's seq, type and time
        self.doubtful = set()  # the games whose spectator may have seen a move that was undone
        self.streamed_at = 0
        self.present, self.leaving = threading.Event(), threading.Event()
        self.present.set()
        self._urls = cycle(urls[number % 2 :] + urls[: number % 2])
        self._player = self._start(self._play)
        self._spectator = self._start(self._watch)

    def confirmed_at(self, url):
        return max(member.api.confirmed_at.get(url, 0) for member in self.members)

    def wait_until_empty(self, seconds):
        self._player.join(seconds)
        self._spectator.join(seconds)
        if self._player.is_alive() or self._spectator.is_alive():
            self.mishaps.append(f"a game or its stream never ended: {self.game_ids[-1]}")

    def _start(self, activity):
        def run():
            try:
                activity()
            except Exception:
                self.mishaps.append(f"a table was stopped: {traceback.format_exc()}")

        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        return thread

    def _play(self):
        host, *guests = self.members
        seat = {"kind": "open"} if guests else {"kind": "bot", "level": "easy"}
        terms = {"ruleset": "lucky_dice", "seats": [{"kind": "me"}, seat]}
        terms |= {"turn_seconds": TURN_SECONDS} if guests else {}
        while not self.leaving.is_set():
            game = host.create("/games", terms)
            self.game_ids.append(game["id"])
            for guest in guests:
                guest.command(game, "join")
            self._play_out(game["id"])

    def _play_out(self, game_id):
        while not self.leaving.wait(0.3) and self.present.wait():
            game = self.members[0].send("GET", f"/games/{game_id}")
            if not (game and game["turn"]):
                return
            for member in self.members:
                if member.is_on_turn(game):
                    member.play_turn(game)
        self.members[0].command({"id": game_id}, "resign")
        self.members[-1].command({"id": game_id}, "resign")

    def _watch(self):
        watched = 0
        with httpx.Client(timeout=30, trust_env=False, verify=False) as http:
            while self._player.is_alive() or watched < len(self.game_ids):
                with suppress(httpx.TransportError):
                    if watched < len(self.game_ids) and self._follow(http, self.game_ids[watched]):
                        watched += 1
                time.sleep(0.2)

    def _follow(self, http, game_id):
        """Read a stream from where the last one broke off. Gives whether the game is done with."""
        seen = self.streamed[game_id]
        url = f"{next(self._urls)}/api/v1/games/{game_id}/stream"
        with http.stream("GET", url, headers={"Last-Event-ID": str(len(seen))}) as stream:
            for line in stream.iter_lines():
                if line.startswith("data: "):
                    event = json.loads(line[6:])["event"]
                    seen.append((event["seq"], event["type"], event["at"]))
                    self.streamed_at = time.time()
                elif line and game_id in self.doubtful and game_id != self.game_ids[-1]:
                    return True
        return stream.status_code in (204, 400, 404)
