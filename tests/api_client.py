"""A player's view of the API, the same in process and over a real socket."""

import json
from contextlib import suppress
from unittest.mock import patch
from uuid import uuid4

import httpx
from asgiref.sync import async_to_sync, sync_to_async
from django.test.client import Client, ClientHandler

from tests.contract import check_answer

PASSWORD = "five alike at last"

_HANDLER = ClientHandler(enforce_csrf_checks=True)  # shared, since each indexes the static files


def new_name():
    """Make up a username. It has no "f", since one with "57aff" is refused as posing as staff."""
    return f"p-{uuid4().hex[:12].replace('f', 'c')}"


class Api:
    """Every answer that passes through is held to the schema."""

    def __init__(self, base_url=None, token=None):
        self.base_url, self.token, self.account = base_url, token, None
        # Plain HTTP: `verify` only spares loading the certificates for each client.
        self._http = base_url and httpx.Client(
            base_url=base_url, timeout=20, trust_env=False, verify=False
        )

    def send(self, method, path, body=None, *, headers=None, **query):
        """`body` is sent as JSON unless it is bytes. `path` may be a `next` link."""
        url = path if path.startswith("http") else f"/api/v1{path}"
        url = str(httpx.URL(url).copy_merge_params(query)) if query else url
        content = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        headers = {
            **({"Authorization": f"Bearer {self.token}"} if self.token else {}),
            **({"Content-Type": "application/json"} if content else {}),
            **(headers or {}),
        }
        if self._http:
            response = self._http.request(method, url, content=content, headers=headers)
        else:
            response = _in_process(method, url, content, headers)
        check_answer(method, httpx.URL(url).path, response)
        return response

    def get(self, path, **options):
        return self.send("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.send("POST", path, body, **options)

    def read(self, path, **options):
        """The JSON of a GET that has to succeed."""
        return ok(self.get(path, **options))

    def sign_up(self, username=None, **fields):
        body = {"username": username or new_name(), "password": PASSWORD, **fields}
        return self._signed_in(self.post("/accounts", body))

    def sign_in(self, username, password=PASSWORD):
        return self._signed_in(self.post("/tokens", {"username": username, "password": password}))

    def as_guest(self):
        return self._signed_in(self.post("/accounts/guest"))

    def create(self, ruleset="lucky_dice", seats="me", **settings):
        """`seats` reads like "me local open easy": a level stands for a bot."""
        kinds = [
            {"kind": word} if word in {"me", "local", "open"} else {"kind": "bot", "level": word}
            for word in seats.split()
        ]
        return ok(self.post("/games", {"ruleset": ruleset, "seats": kinds, **settings}), 201)

    def do(self, game, command, **body):
        """Give a command that has to succeed, and get the game."""
        return ok(self.post(f"/games/{game['id']}/{command}", body))

    def play_turn(self, game):
        """Roll once, and take the box worth most."""
        if game["turn"]["dice"] is None:
            game = self.do(game, "roll")
        best = max(game["turn"]["options"], key=lambda option: option["points"])
        return self.do(game, "score", category=best["category"])

    def play_out(self, game, *others):
        """Play to the end, each seat by its own account's client."""
        clients = {client.account["id"]: client for client in (self, *others)}
        while game["turn"]:
            game = clients[game["seats"][game["turn"]["seat"] - 1]["played_by"]].play_turn(game)
        return game

    def _signed_in(self, response):
        session = ok(response, 201)
        self.token, self.account = session["token"], session["account"]
        return self


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def player_json(account_id, username):
    """A public player with no display name, as answers show them."""
    return {"id": account_id, "username": username, "display_name": None, "hidden": False}


def refused(response):
    """A problem's status and code."""
    assert response.headers["Content-Type"] == "application/problem+json", response.text
    return response.status_code, response.json()["code"]


def invalid_fields(response):
    assert refused(response) == (400, "invalid")
    return [error["field"] for error in response.json()["errors"]]


def _in_process(method, url, content, headers):
    content_type = headers.pop("Content-Type", "")
    client = Client(raise_request_exception=False)
    client.handler = _HANDLER
    answer = client.generic(method, url, content or b"", content_type, headers=headers)
    live = answer.streaming and answer.is_async
    body = _read_until_quiet(answer) if live else answer.getvalue()
    return httpx.Response(answer.status_code, headers=list(answer.items()), content=body)


class _Quiet(Exception):
    """A live stream has sent all that it has, and would now wait for a change."""


def _read_until_quiet(answer):
    """Play a live stream on an event loop, as the server does, so that a crash fails the test.

    Its reads run on this thread, whose connection is the only one that sees the test's data.
    """

    async def read_here(watch, key, query):
        return await sync_to_async(query)()

    async def play():
        chunks = []
        with suppress(_Quiet):
            async for chunk in answer.streaming_content:
                chunks.append(chunk)
        return b"".join(chunks)

    with (
        patch("config.live.hub.Watch.read", read_here),
        patch("config.live.sse.within_keep_alive", side_effect=_Quiet),
    ):
        return async_to_sync(play)()


def frames(response):
    """The data of each message of a live stream."""
    assert response.status_code == 200, response.text
    return [json.loads(line[6:]) for line in response.iter_lines() if line.startswith("data: ")]
