"""A key with `moderate` does what staff do, under its own name."""

from tests.api_client import ok, refused
from tests.keys.steps import key_client
from tests.moderation.steps import impose, lift


def test_a_key_bans_voids_and_lifts(key, ada):
    game = ada.do(ada.do(ada.create(), "roll"), "resign")
    void, ban = impose(key, "void", game_id=game["id"]), impose(key, "ban", player="ada")

    assert (ban["created_by"], ban["created_by_key"]) == (None, key.key_name)
    assert (ada.get("/me").status_code, key.read(f"/games/{game['id']}")["voided"]) == (401, True)
    other = key_client("moderate")
    lift(other, ban)
    lift(other, void)
    assert not ada.read(f"/games/{game['id']}")["voided"]
    assert [each["lifted_by_key"] for each in key.read("/sanctions")["results"]] == [
        other.key_name
    ] * 2


def test_a_key_closes_and_reopens_a_report(key, ada, bob):
    path = f"/reports/{ok(ada.post('/reports', {'player': 'bob', 'reason': 'name'}), 201)['id']}"
    closed = ok(key.send("PATCH", path, {"status": "closed"}))
    assert (closed["closed_by"], closed["closed_by_key"]) == (None, key.key_name)
    assert key.read("/reports")["results"] == [closed]
    assert ok(key.send("PATCH", path, {"status": "open"}))["closed_by_key"] is None


def test_a_retry_gets_the_first_answer_of_the_same_key_only(key, ada):
    def unrank(client):
        body = {"kind": "unrank", "player": "ada", "reason": "Cheating."}
        return client.post("/sanctions", body, headers={"Idempotency-Key": "1"})

    assert ok(unrank(key), 201) == ok(unrank(key), 201)
    assert refused(unrank(key_client("moderate"))) == (409, "already_sanctioned")
