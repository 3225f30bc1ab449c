"""Whatever is sent, the answer names the cause, and nothing changes."""

import base64
import json
from collections import defaultdict

import pytest

from accounts.models import Account
from config.api.scopes import KeyScope
from tests.access import KEYS_ONLY
from tests.api.test_access import TABLE
from tests.api_client import invalid_fields, ok, refused
from tests.contests.steps import host
from tests.contract import operations, schema
from tests.keys.steps import key_client
from tests.keys.test_scopes import KEYS
from tests.sheets.steps import start

NASTY = [True, 10**40, -1, 1.5, "a\0b", "\ud800", [[]], {"a\0": {}}, {"\ud800": 1}, "x" * 5000, []]


@pytest.fixture
def game(ada):
    return ada.do(ada.create(), "roll")


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        (b'{"keep": [0', "body", "line 1, column 12"),
        (b"keep=0", "body", "not valid JSON"),
        (b"[0]", "body", "JSON object"),
        (b"null", "body", "JSON object"),
        (b"[" * 50_000, "body", "nested too deeply"),
        (b'{"keep": [' + b"9" * 5000 + b"]}", "body", "too long"),
        (b'{"keep": [NaN]}', "body", "NaN"),
        (b'{"keep": [0], "keep": []}', "body", "twice"),
        (b'{"entropy": "\xff\xfe\xfd"}', "body", "UTF-8"),
        (b'{"kepe": [0]}', "kepe", "accepted here: expected_version, keep"),
        (b'{"kepe": null}', "kepe", "Unknown field"),
        (b'{"keep": [true]}', "keep.0", "whole number"),
        (b'{"keep": ["1"]}', "keep.0", "whole number"),
        (b'{"keep": [1e999]}', "keep.0", "whole number"),
        (b'{"keep": [5]}', "keep.0", "positions, 0 to 4"),
        (b'{"keep": [1, 1]}', "keep", "at most once"),
        (b'{"keep": "01"}', "keep", "list"),
        (b'{"entropy": "a b"}', "entropy", "letters, digits"),
        (b'{"loaded_face": 6}', "loaded_face", "no loaded dice"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_roll(ada, game, body, field, cause):
    response = ada.post(f"/games/{game['id']}/roll", body, headers={"Idempotency-Key": "k"})
    assert invalid_fields(response) == [field]
    assert cause in response.json()["detail"]
    assert ada.read(f"/games/{game['id']}") == game


def filled_in(path, game):
    place = "lucky_dice" if path.startswith("/rulesets") else game["id"]
    names = {"ruleset": "lucky_dice", "username": "ada", "opponent": "bob", "player": "bob"}
    return path.format_map(defaultdict(lambda: place, names))


@pytest.fixture
def sender(ada):
    """Gives ada for a route, or a key if only keys may call it."""
    key = key_client(*KeyScope)
    keys_only = {route for route in KEYS if TABLE[route] == KEYS_ONLY}
    return lambda method, path: key if f"{method} {path}" in keys_only else ada


@pytest.mark.slow
def test_no_value_of_any_body_field_crashes(sender, game):
    tried = 0
    for method, path, operation in operations():
        if content := operation.get("requestBody", {}).get("content", {}).get("application/json"):
            name = content["schema"]["$ref"].rpartition("/")[2]
            example = content["examples"]["Example"].get("value", {})
            for field in schema()["components"]["schemas"][name].get("properties", ()):
                for value in NASTY:
                    body = {**example, field: value}
                    response = sender(method, path).send(method, filled_in(path, game), body)
                    assert response.status_code != 500
                    tried += 1
    assert tried > 300


@pytest.mark.slow
def test_no_value_of_any_query_parameter_crashes(sender, bob, game):
    values = ["\0", "%ff", "9" * 30, "-1", "0001-01-01", "9999-12-31T23:00-09:00", "²", "W10", "'"]
    tried = 0
    for method, path, operation in operations():
        for parameter in operation.get("parameters", []):
            for value in values if parameter["in"] == "query" else []:
                query = {parameter["name"]: value}
                response = sender(method, path).send(method, filled_in(path, game), **query)
                assert response.status_code != 500
                tried += 1
    assert tried > 300


def test_every_route_refuses_an_unknown_query_parameter(ada, sender, bob, game):
    Account.objects.update(is_staff=True)
    places = {"recomputations": ada.post("/recomputations").json(), "contests": host(ada)}
    places["sheets"] = start(ada)
    for method, path, _ in operations():
        place = places.get(path.split("/")[1], game)
        response = sender(method, path).send(method, filled_in(path, place), keep="0,1")
        assert invalid_fields(response) == ["keep"]
    assert ada.read(f"/games/{game['id']}") == game


@pytest.mark.parametrize("path", ["/games", "/tokens"])
@pytest.mark.parametrize("zone", ["+23:00", ""])
def test_a_cursor_with_a_strange_time_is_refused(ada, path, zone):
    key = json.dumps([f"2026-01-01T00:00:00{zone}", ada.account["id"]])
    cursor = base64.urlsafe_b64encode(key.encode()).decode()
    assert invalid_fields(ada.get(path, cursor=cursor)) == ["cursor"]


@pytest.mark.parametrize(
    ("encoding", "content_type"),
    [
        ("utf-8-sig", "application/json"),
        ("utf-8", "application/json; charset=UTF-8"),
        ("utf-8", "application/json; charset=iso-8859-1"),
        ("utf-8", "application/json; charset=hex"),
        ("utf-8", "application/x-www-form-urlencoded"),
        ("utf-8", "text/plain"),
        ("utf-16", "application/json"),
        ("utf-16-be", "application/json; charset=utf-16be"),
        ("cp1252", "application/json; charset=windows-1252"),
    ],
)
def test_bodies_as_other_tools_write_them(ada, encoding, content_type):
    body = {"seats": [{"initials": "Éö", "kind": "me"}], "turn_seconds": 60.0, "ruleset": "hizee"}
    text = json.dumps(body, ensure_ascii=False, indent=2).replace("\n", "\r\n")
    game = ok(
        ada.post("/games", text.encode(encoding), headers={"Content-Type": content_type}), 201
    )
    assert (game["seats"][0]["initials"], game["turn_seconds"]) == ("Éö", 60)


@pytest.mark.parametrize("body", [None, b"\r\n", b"\xef\xbb\xbf", b"\xef\xbb\xbf{}"])
def test_an_empty_body_needs_no_content_type(ada, body):
    response = ada.post(f"/games/{ada.create()['id']}/roll", body, headers={"Content-Type": ""})
    assert ok(response)["turn"]["rolls_left"] == 2


def test_the_body_limit_is_64_kib(ada, game):
    roll = f"/games/{game['id']}/roll"
    assert refused(ada.post(roll, b"{}".ljust(65_537))) == (413, "body_too_large")
    assert ok(ada.post(roll, b"{}".ljust(65_536)))["version"] == game["version"] + 1
