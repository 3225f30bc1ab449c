import pytest

from games.models import Event
from tests.api_client import invalid_fields, ok, player_json


def test_only_the_ruleset_is_needed(ada):
    response = ada.post("/games", {"ruleset": "hizee"})
    game = ok(response, 201)
    me = player_json(ada.account["id"], "ada")
    assert response.headers["Location"] == f"/api/v1/games/{game['id']}"
    assert (game["status"], game["version"], game["creator"]) == ("active", 2, me)
    assert (game["visibility"], game["turn_seconds"], game["rated"]) == ("public", None, False)
    assert game["turn"] == {
        "seat": 1,
        "round": 1,
        "rolls_left": 3,
        "dice": None,
        "kept": [],
        "options": [],
        "actions": ["roll"],
        "deadline": None,
        "waiting_for": None,
    }
    assert [(s["kind"], s["initials"], s["account"]) for s in game["seats"]] == [
        ("account", "P1", me)
    ]
    assert game["fairness"]["secret"] is None
    assert ada.read(f"/games/{game['id']}") == game


def test_peoples_spelling_and_nulls(ada):
    seats = [{"kind": " Me ", "initials": None}, {"kind": "BOT", "level": "Easy"}, {"kind": "bot"}]
    body = {"ruleset": " Lucky_Dice", "visibility": "PRIVATE", "seats": seats, "turn_seconds": None}
    game = ok(ada.post("/games/", body), 201)
    assert (game["ruleset"], game["visibility"]) == ("lucky_dice", "private")
    assert [seat["level"] for seat in game["seats"]] == [None, "easy", "medium"]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (" al ", "al"),
        ("e\u0301o\u0308", "éö"),
        ("李明", "李明"),
        ("किसी", "किसी"),
        ("🇸🇪👩\u200d🚀", "🇸🇪👩\u200d🚀"),
        ("=1", "=1"),
    ],
)
def test_initials_of_any_script(ada, typed, kept):
    body = {"ruleset": "hizee", "seats": [{"kind": "me", "initials": typed}]}
    assert ok(ada.post("/games", body), 201)["seats"][0]["initials"] == kept


@pytest.mark.parametrize(
    "typed", ["", " ", "abc", "a\0", "\ud800", "\u202ea", "\u3164", 12, "a" + "\u0301" * 99]
)
def test_bad_initials(ada, typed):
    body = {"ruleset": "hizee", "seats": [{"kind": "me", "initials": typed}]}
    assert set(invalid_fields(ada.post("/games", body))) == {"seats.0.initials"}


@pytest.mark.parametrize(
    ("fields", "culprit"),
    [
        ({"ruleset": None}, "ruleset"),
        ({"ruleset": "poker"}, "ruleset"),
        ({"loaded_dice": True}, "loaded_dice"),
        ({"loaded_dice": 0}, "loaded_dice"),
        ({"turn_seconds": 9}, "turn_seconds"),
        ({"turn_seconds": 1_209_601}, "turn_seconds"),
        ({"seats": []}, "seats"),
        ({"seats": [{"kind": "local"}]}, "seats"),
        ({"seats": [{"kind": "me"}] * 2}, "seats"),
        ({"seats": [{"kind": "me"}] + [{"kind": "local"}] * 6}, "seats"),
        ({"seats": [{"kind": "me", "level": "easy"}]}, "seats.0.level"),
        ({"seats": [{"kind": "me"}, {"kind": "local", "name": "B"}]}, "seats.1.name"),
        ({"seats": ["me"]}, "seats.0"),
    ],
)
def test_invalid_settings_name_their_field(ada, fields, culprit):
    assert invalid_fields(ada.post("/games", {"ruleset": "lucky_dice", **fields})) == [culprit]
    assert not Event.objects.exists()
