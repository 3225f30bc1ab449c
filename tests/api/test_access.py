"""Who may do what, on every route."""

from importlib import import_module
from pathlib import Path
from uuid import uuid4

import pytest
from django.urls import URLResolver, get_resolver

from accounts.models import Account
from tests.access import ANYONE, JOIN, OWNER, PLAY, SIGNED_IN, STAFF, WATCH
from tests.api_client import Api
from tests.contract import operations, schema

CALLERS = ("stranger", "other player", "player", "staff")

FEATURES = [
    import_module(f"tests.{file.parent.name}.access")
    for file in sorted(Path(__file__).parents[1].glob("*/access.py"))
]

EXPORTS = ("games", "scorecards", "turns", "events", "reviews")
TABLE = {
    "POST /accounts": ANYONE,
    "POST /accounts/guest": ANYONE,
    "POST /tokens": ANYONE,
    "POST /password-resets": ANYONE,
    "POST /password-resets/check": ANYONE,
    "POST /password-resets/confirm": ANYONE,
    "POST /email-changes/undo": ANYONE,
    "GET /tokens": SIGNED_IN,
    "DELETE /tokens/current": SIGNED_IN,
    "DELETE /tokens/{id}": OWNER,
    "GET /me": SIGNED_IN,
    "PATCH /me": SIGNED_IN,
    "DELETE /me": SIGNED_IN,
    "GET /me/export": SIGNED_IN,
    "POST /me/password": SIGNED_IN,
    "POST /me/upgrade": SIGNED_IN,
    "GET /rulesets": ANYONE,
    "GET /rulesets/{id}": ANYONE,
    "GET /rulesets/{id}/hands": ANYONE,
    "POST /rulesets/{id}/score": ANYONE,
    "POST /rulesets/{id}/advice": ANYONE,
    "POST /rulesets/{id}/chances": ANYONE,
    "GET /games": ANYONE,
    "POST /games": SIGNED_IN,
    "GET /games/{id}": WATCH,
    "GET /games/{id}/events": WATCH,
    "GET /games/{id}/replay": WATCH,
    "GET /games/{id}/record": WATCH,
    "GET /games/{id}/review": WATCH,
    "GET /games/{id}/stream": WATCH,
    "POST /games/{id}/join": JOIN,
    "POST /games/{id}/leave": PLAY,
    "POST /games/{id}/decline": PLAY,
    "POST /games/{id}/start": PLAY,
    "POST /games/{id}/keep": PLAY,
    "POST /games/{id}/roll": PLAY,
    "POST /games/{id}/score": PLAY,
    "POST /games/{id}/resign": PLAY,
    "POST /games/{id}/claim": PLAY,
    "POST /games/{id}/rematch": PLAY,
    "GET /leaderboards/{ruleset}": ANYONE,
    "GET /players/{username}/stats": ANYONE,
    "GET /players/{username}/ratings": ANYONE,
    "GET /players/{username}/versus/{opponent}": ANYONE,
    "GET /players/{username}/export": STAFF,
    "GET /stats/scores": ANYONE,
    "GET /stats/categories": ANYONE,
    "GET /stats/dice": ANYONE,
    "GET /stats/activity": ANYONE,
    "POST /recomputations": STAFF,
    "GET /recomputations/{id}": STAFF,
    **{f"GET /exports/{name}.{form}": SIGNED_IN for name in EXPORTS for form in ("csv", "ndjson")},
    **{route: row for feature in FEATURES for route, row in feature.TABLE.items()},
}
IDS = {
    "tokens": lambda scene: scene.player.read("/tokens")["results"][0]["id"],
    "recomputations": lambda scene: scene.staff.post("/recomputations").json()["id"],
    "rulesets": lambda scene: "hizee",
    "games": lambda scene: scene.game["id"],
    **{part: make for feature in FEATURES for part, make in getattr(feature, "IDS", {}).items()},
}
CASES = [
    (route, visibility, expected)
    for route, rows in TABLE.items()
    for visibility, expected in zip(
        ("public", "private"), rows if isinstance(rows, list) else [rows], strict=False
    )
]


class Scene:
    """Three accounts and a game, and whatever else a route's path has to name."""

    def __init__(self, visibility):
        self.other, self.player, self.staff = (Api().as_guest() for _ in range(3))
        Account.objects.filter(id=self.staff.account["id"]).update(is_staff=True)
        self.game = self.player.create(visibility=visibility)
        self._ids = {}
        self.parts = {}  # A function of `IDS` adds the ids that come later in its paths.

    def request(self, route):
        """The route's method, and its path with every part filled in."""
        method, path = route.split()
        part = path.split("/")[1]
        if "{id}" in path and part in IDS and part not in self._ids:
            self._ids[part] = IDS[part](self)
        return method, path.format(
            id=self._ids.get(part, uuid4()),
            delivery=uuid4(),
            ruleset="hizee",
            username=self.player.account["id"],
            player=self.player.account["id"],
            opponent=self.other.account["id"],
            **self.parts,
        )


def test_the_table_has_every_route():
    assert set(TABLE) == {f"{method} {path}" for method, path, _ in operations()}


def test_the_schema_has_every_route():
    def routes(patterns, prefix):
        for each in patterns:
            if isinstance(each, URLResolver):
                yield from routes(each.url_patterns, f"{prefix}{each.pattern}")
            else:
                yield f"{prefix}{each.pattern}"

    served = {route for route in routes(get_resolver().url_patterns, "/") if "/api/v1" in route}
    served.remove("/api/v1/exports/<str:file>")  # only ever says which exports exist
    assert len(served) == len(schema()["paths"])


@pytest.mark.parametrize(("route", "visibility", "expected"), CASES)
def test_access(db, route, visibility, expected):
    scene = Scene(visibility)
    game, (method, path) = scene.game, scene.request(route)

    answers = [
        caller.send(method, path) for caller in (Api(), scene.other, scene.player, scene.staff)
    ]

    got = [a.status_code if a.status_code in (401, 403, 404) else "in" for a in answers]
    assert dict(zip(CALLERS, got, strict=True)) == dict(zip(CALLERS, expected, strict=True))
    for caller, answer in zip(CALLERS, answers, strict=True):
        if caller != "player":
            assert game["share_code"] not in answer.text
            assert visibility == "public" or game["id"] not in answer.text
