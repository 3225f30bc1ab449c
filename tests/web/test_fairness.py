"""The browser's check of a record, against forgeries that `rollbook verify` refuses too."""

import copy
import hashlib
import json

import pytest
from playwright.sync_api import expect

from games.api.records import verify_record
from games.engine.audit import WrongEvent
from tests.api_client import ok
from tests.friends.people import invite

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def honest(stack, duel):
    """The replay of two seats' two rounds, each turn of two rolls."""
    api = stack.api().as_guest()
    game = api.create(seats="me local")
    for _ in range(4):
        game = api.play_turn(api.do(api.do(game, "roll"), "roll", keep=[0, 1]))
    return api.read(f"/games/{api.do(game, 'resign')['id']}/replay")


def found(replay, kind):
    return [frame["event"] for frame in replay["frames"] if frame["event"]["type"] == kind]


def renumber(replay):
    for seq, frame in enumerate(replay["frames"], 1):
        frame["event"]["seq"] = replay["game"]["version"] = seq


def other_face(dice, position):
    dice[position] = dice[position] % 6 + 1


def without(replay, *events):
    replay["frames"] = [frame for frame in replay["frames"] if frame["event"] not in events]
    renumber(replay)


def copy_a_round(replay):
    rolls = found(replay, "dice_rolled")
    rolls[4]["data"] = rolls[0]["data"]


def extend_a_turn(replay):
    frame = copy.deepcopy(replay["frames"][2])
    frame["event"].update(type="turn_extended", by="system")
    frame["event"]["data"] = {"round": 1, "deadline": frame["event"]["at"]}
    replay["frames"].insert(3, frame)
    renumber(replay)


def change(kind, index, **data):
    return lambda replay: found(replay, kind)[index]["data"].update(data)


ALTERATIONS = [
    (lambda _: None, "All 32 dice match the commitment above."),
    (extend_a_turn, "All 32 dice match"),
    (lambda r: other_face(found(r, "dice_rolled")[0]["data"]["dice"], 3), "roll 1, die 4 shows"),
    (lambda r: other_face(found(r, "dice_rolled")[1]["data"]["dice"], 0), "roll 2, die 1 shows"),
    (lambda r: other_face(found(r, "category_scored")[0]["data"]["dice"], 0), "were not rolled"),
    (copy_a_round, "Seat 1, round 1 is out of turn."),
    (lambda r: without(r, *found(r, "dice_rolled")), "could not keep"),
    (lambda r: without(r, found(r, "dice_kept")[0]), "keeps the wrong dice"),
    (lambda r: without(r, *found(r, "player_resigned")), "turns are still to be played"),
    (lambda r: r["frames"].pop(4), "Events are missing"),
    (change("dice_rolled", 1, roll=3), "is not the roll that was due"),
    (change("dice_rolled", 0, kept=[0]), "keeps the wrong dice"),
    (change("dice_rolled", 0, dice=[]), "does not have five dice"),
    (change("dice_rolled", 0, loaded_face=6), "could not load"),
    (change("category_scored", 0, points=99), "The cards are not those"),
    (change("game_created", 0, game_id="another"), "another game"),
    (change("game_created", 0, commitment="00" * 32), "not the one that the server committed to"),
    (lambda r: r["game"]["fairness"].update(commitment="00" * 32), "server committed to"),
    (lambda r: found(r, "dice_kept")[0].update(type="dice_swapped"), "newer than this page"),
]


def serve(watcher, replay):
    """Answer with whatever `replay` holds when the page asks."""
    address = f"**/api/v1/games/{replay['game']['id']}"
    watcher.page.route(f"{address}?*", lambda route: route.fulfill(json=replay["game"]))
    watcher.page.route(f"{address}/replay*", lambda route: route.fulfill(json=replay))


def test_each_forgery_is_named(visitor, honest):
    watcher, replay = visitor().open("/rules"), dict(honest)
    serve(watcher, replay)
    for alter, verdict in ALTERATIONS:
        replay.update(copy.deepcopy(honest))
        alter(replay)
        watcher.go(f"/games/{honest['game']['id']}").press("Check every die")
        expect(watcher.page.locator(".result")).to_contain_text(verdict)


@pytest.fixture(scope="module")
def claimed(stack, duel):
    """The replay of a friendly game in which seat 2 declines, and seat 1 claims the win."""
    host, absent, rival = (stack.api().sign_up() for _ in range(3))
    game = ok(invite(host, absent, rival, ruleset="lucky_dice", rated=False), 201)
    game = host.play_turn(rival.do(absent.do(game, "decline"), "join"))
    return host.read(f"/games/{host.do(rival.do(game, 'resign'), 'claim')['id']}/replay")


def relabel(kind, **fields):
    return lambda replay: found(replay, kind)[0].update(fields)


def twice(kind):
    def repeat(replay):
        at = found(replay, kind)[0]["seq"]
        replay["frames"].insert(at, copy.deepcopy(replay["frames"][at - 1]))
        renumber(replay)

    return repeat


FORGED_CLAIMS = [
    (lambda r: without(r, *found(r, "player_resigned")), "claims a win that it did not have"),
    (lambda r: without(r, *found(r, "win_claimed")), "turns are still to be played"),
    (lambda r: without(r, *found(r, "invitation_declined")), "starts when it could not"),
    (relabel("win_claimed", seat=2), "claims a win that it did not have"),
    (relabel("win_claimed", by="system"), "claimed by the wrong hand"),
    (twice("win_claimed"), "claims a win that it did not have"),
    (change("game_finished", 0, winners=[2]), "The winner is not"),
    (relabel("invitation_declined", seat=3), "it was not held for"),
    (relabel("invitation_declined", by="bot"), "by the wrong hand"),
    (twice("invitation_declined"), "it was not held for"),
    (relabel("player_joined", seat=2), "though it was not open"),
    (change("game_started", 0, dropped_seats=[3]), "without the wrong seats"),
    (change("game_started", 0, rated_seats=[1, 2]), "rated, though it could not be"),
]


def test_claims_and_declines_are_checked_as_verify_checks_them(visitor, claimed):
    watcher, replay = visitor().open("/rules"), dict(claimed)
    serve(watcher, replay)

    def verdict():
        watcher.go(f"/games/{claimed['game']['id']}").press("Check every die")
        return watcher.page.locator(".result")

    def verify():
        events = [frame["event"] for frame in replay["frames"]]
        return verify_record(json.dumps({"game": replay["game"], "events": events}).encode())

    assert verify().end_reason == "claimed"
    expect(verdict()).to_contain_text("All 5 dice match")
    for alter, words in FORGED_CLAIMS:
        replay.update(copy.deepcopy(claimed))
        alter(replay)
        with pytest.raises(WrongEvent):
            verify()
        expect(verdict()).to_contain_text(words)


def test_a_secret_swapped_with_its_commitment_is_caught_by_whoever_saw_the_first(player, duel):
    game = player.game()
    player.tap(player.page.get_by_role("button", name=game["fairness"]["commitment"][:16]))
    player.sees(game["fairness"]["commitment"])
    player.go("/rules")

    api, secret = player.api(), bytes(32)
    replay = api.read(f"/games/{api.do(game, 'resign')['id']}/replay")
    swapped = {"secret": secret.hex(), "commitment": hashlib.sha256(secret).hexdigest()}
    replay["game"]["fairness"] = swapped
    change("game_created", 0, commitment=swapped["commitment"])(replay)
    change("game_abandoned", 0, secret=swapped["secret"])(replay)
    serve(player, replay)
    player.open_game(game).press("Check every die")
    player.sees("The commitment is not the one that you were shown")
