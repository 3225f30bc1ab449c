"""The list of a contest's entrants, and the contest's name in their notices."""

from urllib.parse import parse_qs, urlsplit

from games.contests import announcing
from games.models import Exclusion
from tests.api_client import Api, ok
from tests.contests.steps import at, close, host, play
from tests.friends.people import block


def names(page):
    return [entrant["player"]["username"] for entrant in page["results"]]


def test_entrants_are_listed_newest_first_before_any_game_ends(ada, bob, cy):
    contest = host(ada)
    ok(bob.post(at(contest, "enter")))
    play(cy, contest)
    first = Api().read(at(contest, "entrants"), limit=1)
    [cursor] = parse_qs(urlsplit(first["next"]).query)["cursor"]
    rest = Api().read(at(contest, "entrants"), cursor=cursor)
    assert (names(first), names(rest), rest["next"]) == (["cyd"], ["bob"], None)

    Exclusion.objects.create(subject_id=cy.account["id"], kind="account", in_force=True)
    assert names(Api().read(at(contest, "entrants"))) == ["bob"]


def test_a_private_contests_entrants_need_its_code(ada, bob):
    contest = host(ada, visibility="private")
    play(bob, contest, code=contest["share_code"])
    assert Api().get(at(contest, "entrants")).status_code == 404
    assert names(Api().read(at(contest, "entrants"), code=contest["share_code"])) == ["bob"]


def test_a_notice_names_its_contest(ada):
    close(host(ada, name="Friday dice"))
    [notice] = ada.read("/me/notices")["results"]
    assert (notice["kind"], notice["contest_name"]) == ("contest_ended", "Friday dice")


def test_an_entrant_whom_the_host_has_blocked_is_not_told_of_the_close(ada, bob, cy):
    contest = host(ada)
    play(bob, contest), play(cy, contest)
    block(ada, bob)
    close(contest)
    announcing.tell_entrants()
    told = [
        [notice["kind"] for notice in each.read("/me/notices")["results"]] for each in (bob, cy)
    ]
    assert told == [[], ["contest_ended"]]
