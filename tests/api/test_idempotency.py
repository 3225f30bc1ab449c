from games.models import Event
from tests.api_client import invalid_fields, ok, refused

KEY = {"Idempotency-Key": "7d1c"}


def test_a_retry_gets_the_first_answer_after_the_game_has_moved_on(ada):
    game = ada.do(ada.create(), "roll")
    roll = f"/games/{game['id']}/roll"
    first = ada.post(roll, {"keep": [0], "expected_version": 3}, headers=KEY)
    ada.play_out(first.json())
    count = Event.objects.count()
    again = ada.post(f"{roll}/", b'{ "expected_version":3,\r\n "keep": [0] }', headers=KEY)
    assert (again.status_code, again.text) == (200, first.text)
    assert Event.objects.count() == count


def test_a_missing_body_is_the_same_request_as_an_empty_one(ada):
    roll = f"/games/{ada.create()['id']}/roll"
    assert ok(ada.post(roll, headers=KEY)) == ok(ada.post(roll, {}, headers=KEY))


def test_a_retried_creation_is_the_same_game(ada):
    first, again = (ada.post("/games", {"ruleset": "hizee"}, headers=KEY) for _ in range(2))
    assert ok(again, 201) == ok(first, 201)


def test_a_key_cannot_serve_another_request(ada):
    game, other = ada.create(), ada.create()
    ok(ada.post(f"/games/{game['id']}/roll", headers=KEY))
    for path, body in [
        (f"/games/{game['id']}/roll", {"keep": [1]}),
        (f"/games/{game['id']}/resign", None),
        (f"/games/{other['id']}/roll", None),
        ("/games", {"ruleset": "hizee"}),
    ]:
        assert refused(ada.post(path, body, headers=KEY)) == (422, "idempotency_key_reused")


def test_keys_belong_to_an_account(ada, bob):
    ids = {
        ok(who.post("/games", {"ruleset": "hizee"}, headers=KEY), 201)["id"] for who in (ada, bob)
    }
    assert len(ids) == 2


def test_a_refusal_does_not_use_up_its_key(ada):
    game = ada.create()
    score = (f"/games/{game['id']}/score", {"category": "ones"})
    assert refused(ada.post(*score, headers=KEY)) == (409, "must_roll_first")
    ada.do(game, "roll")
    assert ok(ada.post(*score, headers=KEY))["turn"]["round"] == 2


def test_leaving_a_private_game_can_be_retried(ada, bob):
    game = ada.create(seats="me open open", visibility="private")
    ok(bob.post(f"/games/{game['id']}/join", code=game["share_code"]))
    first, again = (bob.post(f"/games/{game['id']}/leave", headers=KEY) for _ in range(2))
    assert ok(again) == ok(first)


def test_a_key_has_a_length_limit(ada):
    response = ada.post("/games", {"ruleset": "hizee"}, headers={"Idempotency-Key": "k" * 256})
    assert invalid_fields(response) == ["Idempotency-Key"]
