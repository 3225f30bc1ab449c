"""Fair play and privacy as players meet them: over HTTP, with the real beat and worker.

Each feature's own folder tests the details in process. These tests show that the parts are
connected, so none of them calls a worker's function by hand.
"""

import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx
import pytest

from games.matchmaking.matching import PAGE
from tests.api_client import PASSWORD, invalid_fields, ok, refused
from tests.benchmarks.notices import guests
from tests.contests.steps import at, host, later, play, table, terms, total
from tests.friends.people import ask, block, id_of, invite, name
from tests.moderation.steps import impose
from tests.notices.receivers import Browser
from tests.racing import statuses
from tests.stack import Stack, eventually

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def stack():
    with Stack(ROLLBOOK_REFUSED_WORDS="rude") as running:
        yield running


@pytest.fixture
def ada(stack):
    return stack.api().sign_up()


@pytest.fixture
def bob(stack):
    return stack.api().sign_up()


@pytest.fixture
def cy(stack):
    return stack.api().sign_up()


@pytest.fixture
def anyone(stack):
    return stack.api()


@pytest.fixture(scope="module")
def staff(stack):
    api = stack.api().sign_up()
    promote = "UPDATE accounts_account SET is_staff = true, is_superuser = true WHERE id = %s"
    stack.sql(promote, [api.account["id"]])
    return api


@pytest.fixture(scope="module")
def admin(stack, staff):
    """Give an HTTP client that is signed in to the admin."""
    with httpx.Client(base_url=f"{stack.url}/admin", timeout=20, trust_env=False) as client:
        token = client.get("/login/").cookies["csrftoken"]
        form = {"username": name(staff), "password": PASSWORD, "csrfmiddlewaretoken": token}
        assert client.post("/login/", data=form).status_code == 302
        yield client


def at_once(*requests):
    """Send the requests at the same moment, and return their answers."""
    barrier = threading.Barrier(len(requests))

    def send(request):
        barrier.wait()
        return request()

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(send, requests))


def status(api, game):
    return api.read(f"/games/{game['id']}")["status"]


def notices(api, kind):
    return [each for each in api.read("/me/notices")["results"] if each["kind"] == kind]


def unread(api):
    return [each["kind"] for each in api.read("/me/notices")["results"] if not each["read"]]


# Names


@pytest.mark.parametrize("title", ["Official Rollbook Staff Championship", "A rude cup"])
def test_a_public_contest_cannot_pose_as_staff_or_use_a_refused_word(ada, title):
    assert invalid_fields(ada.post("/contests", terms(name=title))) == ["name"]


def test_a_private_contest_may_use_a_staff_title(ada):
    assert host(ada, name="Staff party", visibility="private")["name"] == "Staff party"


def test_a_new_name_cannot_look_like_a_guests(ada):
    answer = ada.send("PATCH", "/me", {"username": "guest-abc123abc123"})
    assert invalid_fields(answer) == ["username"]


# Bans


def listed_contests(api):
    return [each["id"] for each in api.read("/contests", kind="hosted", limit=200)["results"]]


def test_a_ban_hides_and_closes_the_hosts_contest(staff, anyone, ada, bob):
    contest = host(ada)
    game = play(bob, contest)
    assert contest["id"] in listed_contests(anyone)

    impose(staff, "ban", player=name(ada))

    assert contest["id"] not in listed_contests(anyone)
    eventually(lambda: bob.read(at(contest))["status"] == "closed")
    eventually(lambda: status(bob, game) == "abandoned")
    eventually(lambda: notices(bob, "contest_ended"))


def test_a_banned_entrant_is_not_counted(staff, ada, bob):
    contest = host(ada)
    ok(bob.post(at(contest, "enter")))
    assert ada.read(at(contest))["entrants"] == 1
    impose(staff, "ban", player=name(bob))
    assert ada.read(at(contest))["entrants"] == 0


def test_a_contest_is_reported_and_staff_find_it_by_its_host(admin, ada, bob):
    reported, other = host(ada), host(bob)
    report = ok(bob.post("/reports", {"reason": "name", "contest_id": reported["id"]}), 201)
    found = admin.get("/contests/contest/", params={"q": report["player"]["username"]}).text
    assert reported["id"] in found
    assert other["id"] not in found


def test_a_banned_player_is_told_so_and_staff_can_export_their_data(staff, anyone, ada):
    game = ada.create()
    impose(staff, "ban", player=name(ada))

    def sign_in(password):
        return ok(anyone.post("/tokens", {"username": name(ada), "password": password}), 401)

    assert sign_in(PASSWORD)["suspended"] is True
    assert "suspended" not in sign_in("a wrong guess")
    export = staff.read(f"/players/{name(ada)}/export")
    assert [each["game"]["id"] for each in export["games"]] == [game["id"]]


# Notices


def test_fifteen_withdrawn_friend_requests_leave_three_notices_and_none_unread(ada, bob):
    for _ in range(15):
        ok(ask(ada, bob))
        assert ada.send("DELETE", f"/me/friends/{name(bob)}").status_code == 204
    eventually(lambda: len(notices(bob, "friend_request")) == 3)
    assert unread(bob) == []


def test_a_cancelled_invitation_leaves_nothing_unread(ada, bob):
    game = ok(invite(ada, bob), 201)
    eventually(lambda: unread(bob) == ["invited"])
    ada.do(game, "leave")
    eventually(lambda: notices(bob, "game_ended"))
    assert unread(bob) == []


def test_a_player_is_told_when_one_opponent_resigns_and_another_deletes_their_account(ada, bob, cy):
    def leavers():
        return {each["player"]["id"] for each in notices(ada, "opponent_left")}

    game = cy.do(bob.do(ada.create(seats="me open open"), "join"), "join")
    bob.do(game, "resign")
    eventually(lambda: leavers() == {bob.account["id"]})
    assert cy.send("DELETE", "/me").status_code == 204
    eventually(lambda: leavers() == {bob.account["id"], cy.account["id"]})


def test_chrome_beta_can_subscribe_to_push(ada):
    # This account must never get a notice, because the worker would send it to Google.
    subscription = Browser("https://jmt17.google.com").subscription
    assert ada.send("PUT", "/me/push-subscription", subscription).status_code == 204
    assert ada.send("DELETE", "/me/push-subscription").status_code == 204


# Fast games


def join(api, game):
    """Try to join, and try again as an app would while the server says that the game is busy."""

    def final_answer():
        answer = api.post(f"/games/{game['id']}/join")
        return answer if answer.status_code != 503 else None

    return eventually(final_answer)


def test_of_three_fast_invitations_accepted_at_once_one_starts(stack, ada):
    invitations = {
        guest: ok(invite(ada, guest, turn_seconds=300, while_present=True), 201)
        for guest in (stack.api().as_guest() for _ in range(3))
    }
    answers = at_once(*(partial(join, guest, game) for guest, game in invitations.items()))
    assert statuses(answers) == [200, 409, 409]
    outcomes = sorted(status(ada, game) for game in invitations.values())
    assert outcomes == ["abandoned", "abandoned", "active"]


def test_joining_a_fast_game_withdraws_a_waiting_ticket(stack, ada, bob):
    ok(ada.send("PUT", "/me/ticket", {"ruleset": "hizee"}))
    ada.do(bob.create(seats="me open", turn_seconds=300), "join")
    # Reading the ticket would withdraw it too, so watch the table to see that the worker does.
    ticket = "SELECT id FROM matchmaking_ticket WHERE account_id = %s"
    eventually(lambda: not stack.sql(ticket, [ada.account["id"]]))
    assert refused(ada.get("/me/ticket")) == (404, "not_found")


# Contests


def finish_card(api, contest):
    """Play one turn of a contest's game and resign it."""
    return api.do(api.play_turn(play(api, contest)), "resign")


def test_a_host_edits_and_cancels_a_contest_and_its_entrant_is_told(ada, bob):
    contest = host(ada, starts_at=later(hours=1), ends_at=later(hours=2))
    ok(bob.post(at(contest, "enter")))
    ok(ada.send("PATCH", at(contest), {"name": "Final"}))
    ok(ada.post(at(contest, "close")))
    [notice] = eventually(lambda: notices(bob, "contest_ended"))
    assert (notice["reason"], bob.read(at(contest))["name"]) == ("cancelled", "Final")


def test_an_entrant_whom_the_host_blocks_cannot_play_on(ada, bob):
    contest = host(ada, games=2)
    game = bob.do(play(bob, contest), "roll")
    block(ada, bob)
    eventually(lambda: status(bob, game) == "abandoned")
    assert refused(bob.post(at(contest, "play"))) == (403, "not_available")
    assert ada.read(at(contest))["entrants"] == 0


def test_a_host_who_has_played_closes_once_everyone_has_finished(ada, bob):
    contest = host(ada)
    finish_card(ada, contest)
    last_game = bob.play_turn(play(bob, contest))
    assert refused(ada.post(at(contest, "close"))) == (409, "host_has_played")
    bob.do(last_game, "resign")
    ok(ada.post(at(contest, "close")))
    eventually(lambda: bob.read(at(contest))["status"] == "closed")
    eventually(lambda: len(table(bob, contest)) == 2)


def test_resigning_a_daily_unrolled_earns_no_rank_and_no_streak(ada, bob):
    daily = ada.read("/daily/lucky_dice")
    ada.do(play(ada, daily), "resign")
    # The worker counts cards in order, so it has seen Ada's by the time that it ranks Bob's.
    rolled = finish_card(bob, daily)
    assert eventually(lambda: table(bob, daily)) == [(1, name(bob), total(rolled))]
    assert [each.read(at(daily))["daily_streak"] for each in (ada, bob)] == [0, 1]


def test_two_accounts_that_entered_each_others_contests_are_deleted_at_once(stack):
    for _ in range(15):
        one, other = stack.api().sign_up(), stack.api().sign_up()
        ok(one.post(at(host(other), "enter")))
        ok(other.post(at(host(one), "enter")))
        answers = at_once(*(partial(each.send, "DELETE", "/me") for each in (one, other)))
        assert statuses(answers) == [204, 204]


# Statistics


def no_shows(api):
    return sum(row["no_shows"] for row in api.read("/players/me/stats")["results"])


def let_turn_run_out(stack, api, game):
    """Backdate the deadline of the second seat's turn, until the worker has played that turn."""
    backdate = """
        UPDATE games_game SET deadline = now() - interval '1 second',
            state = jsonb_set(state, '{turn,deadline}', to_jsonb(now() - interval '1 second'))
        WHERE id = %s AND state -> 'turn' ->> 'seat' = '2' AND deadline > now()
    """

    def is_over():
        # A busy machine can look like an outage, which extends the turn, so repeat both steps.
        stack.as_if_long_up()
        stack.sql(backdate, [game["id"]])
        return api.read(f"/games/{game['id']}")["turn"]["seat"] == 1

    eventually(is_over)


def test_watching_three_turns_and_never_rolling_is_a_no_show(stack, ada, bob):
    game = bob.do(ada.create(seats="me open", turn_seconds=600), "join")
    for _ in range(3):
        ada.play_turn(ada.read(f"/games/{game['id']}"))
        let_turn_run_out(stack, ada, game)
    ada.do(game, "claim")
    eventually(lambda: no_shows(bob) == 1)
    assert no_shows(ada) == 0


def test_only_its_two_players_see_a_private_game_in_their_record(anyone, ada, bob, cy):
    lobby = ok(invite(ada, bob, ruleset="lucky_dice", visibility="private"), 201)
    ada.play_out(bob.do(lobby, "join"), bob)
    versus = f"/players/{name(ada)}/versus/{name(bob)}"
    [record] = eventually(lambda: bob.read(versus)["results"])
    assert record["games"] == 1
    assert cy.read(versus)["results"] == anyone.read(versus)["results"] == []


# Quick match


def queue_together(stack, *players, turn_seconds):
    """Queue the players in this order, so that the worker finds them all at once, equally rated.

    Each first asks for a different clock, so that nobody is matched while the others arrive.
    Give each test a `turn_seconds` of its own, to keep its players from another test's.
    """
    # Writing a notice locks its account, and the matcher passes over a player who is locked.
    eventually(lambda: not stack.sql("SELECT FROM games_delivery"))
    for number, player in enumerate(players, 1):
        body = {"ruleset": "hizee", "turn_seconds": turn_seconds + number}
        ok(player.send("PUT", "/me/ticket", body))
    alike = "UPDATE matchmaking_ticket SET turn_seconds = %s, rating = 0 WHERE account_id = ANY(%s)"
    stack.sql(alike, [turn_seconds, [id_of(player) for player in players]])


def match_of(api):
    return api.read("/me/ticket")["game_id"]


def leave_unrolled(api, opponent):
    game = opponent.play_turn(api.do(opponent.create(seats="me open"), "join"))
    opponent.do(api.do(game, "resign"), "claim")


def test_quick_match_prefers_anyone_to_the_opponent_just_played(stack, ada, bob, cy):
    leave_unrolled(bob, ada)
    queue_together(stack, ada, bob, cy, turn_seconds=1000)
    assert eventually(lambda: match_of(ada)) == match_of(cy)
    assert match_of(bob) is None


def test_three_no_shows_make_a_suspect_who_is_matched_last(stack, admin, ada, bob, cy):
    opponent = stack.api().as_guest()
    for _ in range(3):
        leave_unrolled(ada, opponent)
    eventually(lambda: no_shows(ada) == 3)
    assert name(ada) in admin.get("/moderation/suspect/").text

    queue_together(stack, ada, bob, cy, turn_seconds=2000)
    assert eventually(lambda: match_of(bob)) == match_of(cy)
    assert match_of(ada) is None


def test_the_worker_matches_a_queue_of_several_pages(stack):
    """How the time grows with the queue is measured by tests/benchmarks/matching.py."""
    crowd = 2 * PAGE + 2
    guests(stack, crowd)
    fill = """
        INSERT INTO matchmaking_ticket
            (account_id, ruleset, loaded_dice, turn_seconds, rating, created_at, expires_at)
        SELECT id, 'hizee', false, 3000, 0, now(), now() + interval '1 hour'
        FROM accounts_account ORDER BY created_at DESC LIMIT %s
    """
    stack.sql(fill, [crowd])
    matched = """
        SELECT count(game_id), count(DISTINCT game_id) FROM matchmaking_ticket
        WHERE turn_seconds = 3000
    """
    eventually(lambda: stack.sql(matched) == [(crowd, crowd // 2)])
