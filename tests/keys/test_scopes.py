"""What each scope may do, on every route.

The tables list all that a scope opens. On any other route, a key with every scope gets what a
stranger gets, except that the stranger's 401 is a 403. So a new route needs a row only if it
declares `scopes`. A feature's rows are the `KEYS` of its `tests/FEATURE/access.py`.
"""

import pytest

from config.api.scopes import KeyScope
from tests.api.test_access import FEATURES, TABLE, Scene
from tests.api_client import Api, refused
from tests.contract import operations
from tests.keys.steps import key_client

pytestmark = pytest.mark.django_db

# "a b" needs both scopes, and "a|b" needs either.
KEYS = {
    **{route: "read" for route in TABLE if route.startswith("GET /exports/")},
    "POST /tokens/external": "players",
    "GET /external-accounts": "read|players",
    "POST /games": "players",
    "PUT /games/{id}/metadata": "players",
    "GET /players/{username}/metadata": "read|players",
    "PUT /players/{username}/metadata": "players",
    "GET /players/{username}/export": "players",
    "DELETE /players/{username}": "players",
    **{route: row for each in FEATURES for route, row in getattr(each, "KEYS", {}).items()},
}
# Anyone may call these for a public game. For a private one they need `read`.
READ_OPENS = [
    f"GET /games/{{id}}{part}"
    for part in ("", "/events", "/replay", "/record", "/review", "/stream", "/phrases")
]


def outcome(answer):
    return refused(answer) if answer.status_code in (401, 403, 404) else "in"


def test_the_table_is_what_the_schema_says():
    declared = {
        f"{method} {path}": set(operation.get("x-scopes", ())) or "|".join(operation["x-any-scope"])
        for method, path, operation in operations()
        if "x-scopes" in operation or "x-any-scope" in operation
    }
    assert declared == {
        route: row if "|" in row else set(row.split()) for route, row in KEYS.items()
    }


@pytest.mark.parametrize("route", KEYS)
def test_a_route_needs_its_scopes_and_no_others(route):
    method, path = Scene("private").request(route)
    choices = [set(choice.split()) for choice in KEYS[route].split("|")]
    each_one_short = [set(KeyScope) - {scope} for scope in choices[0]]
    for scopes in each_one_short if len(choices) == 1 else [set(KeyScope).difference(*choices)]:
        assert outcome(key_client(*scopes).send(method, path)) == (403, "missing_scope")
    for scopes in choices:
        # A key's own things, such as its webhooks, are not found by another key.
        assert outcome(key_client(*scopes).send(method, path)) in ("in", (404, "not_found"))


@pytest.mark.parametrize("visibility", ["public", "private"])
def test_on_every_other_route_a_key_is_a_stranger(key, visibility):
    scene, got, expected = Scene(visibility), {}, {}
    for route in TABLE:
        is_alike = visibility == "private" and not isinstance(TABLE[route], list)
        if route not in KEYS and route not in READ_OPENS and not is_alike:
            method, path = scene.request(route)
            strangers = outcome(Api().send(method, path))
            needs_token = strangers == (401, "not_authenticated")
            expected[route] = (403, "missing_scope") if needs_token else strangers
            got[route] = outcome(key.send(method, path))
    assert got == expected
    assert got["POST /games/{id}/roll"] == (403, "missing_scope")


@pytest.mark.parametrize("route", READ_OPENS)
def test_only_read_opens_a_private_game(route):
    scene, others = Scene("private"), key_client(*set(KeyScope) - {KeyScope.READ})
    answer = key_client("read").send(*scene.request(route))
    assert outcome(answer) == "in"
    assert scene.game["share_code"] not in answer.text
    assert outcome(others.send(*scene.request(route))) == (404, "not_found")
    assert outcome(others.send(*Scene("public").request(route))) == "in"
