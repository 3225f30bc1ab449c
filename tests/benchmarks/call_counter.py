"""Count the Python calls for a move, from the ASGI application down, on every thread.

`calls` gives this file to the shell of two versions of Rollbook, so it imports no test code.
"""

import asyncio
import json
import sys
import threading
from uuid import uuid4

GAMES = 5


class Counter:
    calls = 0

    def __call__(self, frame, event, argument):
        # The event loop turns more or less often, as the threads happen to be scheduled.
        module = frame.f_globals.get("__name__") or ""
        if event == "call" and not module.startswith(("asyncio", "selectors", __name__)):
            self.calls += 1


async def post(application, path, body, token="", query=""):
    headers = {"host": "localhost", "authorization": token, "idempotency-key": uuid4().hex}
    scope = {
        "type": "http",
        "method": "POST",
        "scheme": "http",
        "path": f"/api/v1{path}",
        "raw_path": f"/api/v1{path}".encode(),
        "query_string": query.encode(),
        "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        "server": ("localhost", 80),
        "client": ("127.0.0.1", 1),
        "state": {},
    }
    sent = []

    async def receive():
        return {"type": "http.request", "body": json.dumps(body).encode()}

    async def send(message):
        sent.append(message)

    await application(scope, receive, send)
    assert sent[0]["status"] < 300, sent
    return json.loads(sent[1]["body"])


async def calls_for_a_move(application, counter, query):
    """Play solo games with three rolls a turn. The first only warms the caches."""
    token = f"Bearer {(await post(application, '/accounts/guest', {}))['token']}"
    for played in range(1 + GAMES):
        if played <= 1:
            calls = moves = 0
        new = {"ruleset": "lucky_dice", "seats": [{"kind": "me"}]}
        game = await post(application, "/games", new, token)
        path, before = f"/games/{game['id']}", counter.calls
        while game["turn"]:
            for roll in ({}, {"keep": [0]}, {"keep": [0, 1]}):
                game = await post(application, f"{path}/roll", roll, token, query)
            box = {"category": game["turn"]["options"][0]["category"]}
            game = await post(application, f"{path}/score", box, token, query)
            moves += 4
        calls += counter.calls - before
    return calls / moves


async def count(queries):
    counter = Counter()
    threading.setprofile(counter)  # Importing the application starts its threads.
    from config.asgi import application

    sys.setprofile(counter)
    return [await calls_for_a_move(application, counter, query) for query in queries]


if queries := globals().get("QUERIES"):
    print(json.dumps(asyncio.run(count(queries))))
