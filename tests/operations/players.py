"""A few people who play on through any fault, as a careful client does."""

import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from uuid import uuid4

import httpx

from tests.api_client import Api, ok
from tests.stack import eventually


class Player:
    """Plays solo games, each request to the next server, and notes what was confirmed."""

    def __init__(self, urls):
        self.api = Api(urls[0]).as_guest()
        self._servers = cycle([Api(url, self.api.token) for url in urls])
        self.confirmed = defaultdict(list)  # by game: each roll's dice and each box filled
        self.totals = []  # of finished games
        self.moves = 0
        self._game = None

    def move(self):
        if self._game is None:
            self._game = self._send("POST", "/games", {"ruleset": "lucky_dice"}, 201)
        game_id, turn = self._game["id"], self._game["turn"]
        # Two rolls a turn, so that the rules would allow a doubled one.
        if turn["rolls_left"] > 1:
            self._game = self._send("POST", f"/games/{game_id}/roll", {})
            self.confirmed[game_id].append(self._game["turn"]["dice"])
        else:
            category = turn["options"][0]["category"]
            self._game = self._send("POST", f"/games/{game_id}/score", {"category": category})
            self.confirmed[game_id].append(category)
        if self._game["status"] == "finished":
            self.totals.append(self._game["seats"][0]["scorecard"]["total"])
            self._game = None
        self.moves += 1

    def stored(self):
        """What the server holds, in the shape of `confirmed`."""
        games = self._send("GET", "/games?player=me&limit=200")["results"]
        fields = {"dice_rolled": "dice", "category_scored": "category"}
        return {
            game["id"]: [
                event["data"][fields[event["type"]]]
                for event in self._send("GET", f"/games/{game['id']}/record")["events"]
                if event["type"] in fields
            ]
            for game in games
        }

    def counted(self):
        """How many games the worker has put in this player's stats."""
        stats = self._send("GET", f"/players/{self.api.account['id']}/stats")["results"]
        return sum(entry["games"] for entry in stats)

    def _send(self, method, path, body=None, status=200):
        headers = {"Idempotency-Key": str(uuid4())}

        def answer():
            try:
                response = next(self._servers).send(method, path, body, headers=headers)
            except httpx.TransportError:
                return None
            return response.status_code != 503 and ok(response, status)

        return eventually(answer, 90)


class Crowd:
    """Plays for as long as its `with` block lasts."""

    def __init__(self, *urls):
        self.players = [Player(urls) for _ in range(3)]
        self._leaving = threading.Event()
        self._threads = ThreadPoolExecutor(len(self.players))

    def __enter__(self):
        self._playing = [self._threads.submit(self._play, player) for player in self.players]
        try:
            self.play_on()
        except BaseException:
            self._leaving.set()
            raise
        return self

    def __exit__(self, *_):
        self._leaving.set()
        self._threads.shutdown()
        for playing in self._playing:
            playing.result()

    def play_on(self, moves=40):
        """Wait until everyone has made this many more moves. Forty always end a game."""
        goals = {player: player.moves + moves for player in self.players}

        def reached():
            for playing in self._playing:
                if playing.done():
                    playing.result()  # raises whatever stopped that player
            return all(player.moves >= goal for player, goal in goals.items())

        eventually(reached, 120)

    def wait_to_be_counted(self):
        """Wait until every game that has ended by now is in the stats."""
        ended = {player: len(player.totals) for player in self.players}
        eventually(lambda: all(player.counted() >= games for player, games in ended.items()), 90)

    def check_nothing_lost_or_doubled(self):
        self.wait_to_be_counted()
        for player in self.players:
            assert player.stored() == player.confirmed
            assert player.counted() == len(player.totals) > 0

    def _play(self, player):
        while not self._leaving.is_set():
            player.move()
            time.sleep(0.02)
