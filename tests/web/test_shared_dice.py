"""The browser's check of a contest's record, against forgeries that `rollbook verify` refuses."""

import copy
import json

import pytest
from playwright.sync_api import expect

from games.api.records import WrongSummary, verify_record
from games.engine.audit import WrongEvent
from tests.api_client import ok
from tests.contests.steps import at, host, play
from tests.web.test_fairness import (
    change,
    extend_a_turn,
    found,
    other_face,
    relabel,
    serve,
    without,
)

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def honest(stack, duel):
    """The replay of two turns of three rolls, one of them loaded, which the close cuts short."""
    hosts, api = stack.api().sign_up(), stack.api().sign_up()
    contest = host(hosts, ruleset="hizee", loaded_dice=True)
    game = play(api, contest)
    for _ in range(2):
        game = api.do(api.do(game, "roll", entropy="ignored"), "roll", keep=[0, 3], loaded_face=6)
        game = api.play_turn(api.do(game, "roll", keep=[1]))
    ok(hosts.post(at(contest, "close")))
    return api.read(f"/games/{game['id']}/replay")


def close_at_the_last_move(replay):
    change("game_created", 0, closes_at=found(replay, "category_scored")[-1]["at"])(replay)


def as_resigned(replay):
    change("game_abandoned", 0, reason="all_resigned")(replay)
    replay["game"]["end_reason"] = "all_resigned"


def publish_early(replay):
    change("game_abandoned", 0, secret=replay["game"]["fairness"]["secret"])(replay)


def seat_a_bot(replay):
    seats = found(replay, "game_created")[0]["data"]["seats"]
    seats.append({**seats[0], "kind": "bot", "level": "easy", "account_id": None})


FORGERIES = [
    (lambda r: other_face(found(r, "dice_rolled")[0]["data"]["dice"], 4), "roll 1, die 5 shows"),
    (lambda r: other_face(found(r, "dice_rolled")[1]["data"]["dice"], 2), "roll 2, die 3 shows"),
    (lambda r: r["game"]["fairness"].update(secret="00" * 32), "server committed to"),
    (publish_early, "server committed to"),
    (change("game_created", 0, dice_scheme=1), "its dice are not shared ones"),
    (change("game_created", 0, source=None), "in a contest that closes"),
    (change("game_created", 0, closes_at=None), "in a contest that closes"),
    (change("game_created", 0, closes_at="2999-01-01T00:00:00"), "in a contest that closes"),
    (relabel("game_created", by="player"), "in a contest that closes"),
    (seat_a_bot, "for one seat"),
    (close_at_the_last_move, "a move made after the close"),
    (relabel("category_scored", at="2020-01-01T00:00:00Z"), "is dated before"),
    (relabel("dice_rolled", by="system"), "by the wrong hand"),
    (relabel("player_resigned", by="player"), "by the wrong hand"),
    (change("player_resigned", 0, reason="timeouts"), "a reason that it did not have"),
    (change("player_resigned", 0, reason="idle"), "a reason that it did not have"),
    (extend_a_turn, "in a game that has none"),
    (as_resigned, "for another reason"),
    (lambda r: without(r, *found(r, "player_resigned")), "turns are still to be played"),
]


def test_shared_dice_are_checked_as_verify_checks_them(visitor, honest):
    watcher, replay = visitor().open("/rules"), dict(honest)
    watcher.expect_failed_requests("503")  # the review, if Hizee is not solved
    serve(watcher, replay)

    def verdict():
        watcher.go(f"/games/{honest['game']['id']}").press("Check every die")
        return watcher.page.locator(".result")

    def verify():
        events = [frame["event"] for frame in replay["frames"]]
        return verify_record(json.dumps({"game": replay["game"], "events": events}).encode())

    assert verify().end_reason == "contest_closed"
    expect(verdict()).to_contain_text("All 24 dice match")
    for alter, words in FORGERIES:
        replay.update(copy.deepcopy(honest))
        alter(replay)
        with pytest.raises((WrongEvent, WrongSummary)):
            verify()
        expect(verdict()).to_contain_text(words)


def test_sound_dice_that_are_not_the_contests_are_caught(visitor, stack, honest):
    path = at(honest["game"]["source"])
    other = {**stack.api().read(path), "commitments": ["00" * 32]}
    watcher = visitor()
    watcher.expect_failed_requests("503")
    watcher.page.route(f"**/api/v1{path}?*", lambda route: route.fulfill(json=other))
    watcher.open_game(honest["game"]).press("Check every die")
    watcher.sees("These are not the dice that the contest gave everyone.")
