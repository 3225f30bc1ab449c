from random import Random

from django.test import Client
from django.utils import timezone
from msgspec import to_builtins

from accounts.models import Account
from games.contests import screening
from games.contests.models import Contest, Entry, Standing
from tests.api_client import Api, ok
from tests.contests.foresight import moves_of
from tests.contests.steps import at, close, count, host, play, score, table, total
from tests.friends.people import befriend
from tests.solver.fixtures import solved


def test_every_page_and_every_around_agrees_with_the_whole_list(ada):
    contest, rng = host(ada), Random(1)
    for number in range(23):
        account = Account.objects.create(username=f"p{number}", username_key=f"p{number}")
        ids = {"contest_id": contest["id"], "account": account}
        figures = {"total": rng.randrange(6), "game_ids": [], "last_played_at": timezone.now()}
        Standing.objects.create(entry=Entry.objects.create(**ids), **ids, **figures)
    whole = table(ada, contest)
    totals = [points for *_, points in whole]
    assert [rank for rank, *_ in whole] == [1 + sum(t > own for t in totals) for own in totals]
    paged, link = [], f"{at(contest, 'standings')}?limit=3"
    while link:
        page = ada.read(link)
        paged += [(row["rank"], row["player"]["username"], row["total"]) for row in page["results"]]
        link = page["next"]
    assert paged == whole
    for index, (_, name, _) in enumerate(whole):
        first = max(0, min(index - 2, len(whole) - 5))
        assert table(ada, contest, around=name, limit=5) == whole[first : first + 5]
    assert table(ada, contest, around="me") == []


def test_among_friends_and_under_sanctions(ada, bob, cy):
    contest, staff = host(ada), Api().sign_up()
    Account.objects.filter(id=staff.account["id"]).update(is_staff=True)
    games = [score(who, contest, turns) for who, turns in ((ada, 2), (bob, 1))]
    cy.do(cy.do(play(cy, contest), "roll"), "resign"), count()
    befriend(cy, bob)
    everyone, rest = table(cy, contest), [(1, "bob", total(games[1])), (2, "cyd", 0)]
    assert (everyone[0][1], table(cy, contest, among="friends")) == ("ada", rest)
    close(contest)
    for sanction in (
        {"kind": "unrank", "player": "ada"},
        {"kind": "void", "game_id": games[0]["id"]},
    ):
        imposed = ok(staff.post("/sanctions", {"reason": "Saw the dice.", **sanction}), 201)
        assert (table(cy, contest), ada.read(at(contest))["me"]["rank"]) == (rest, None)
        staff.send("DELETE", f"/sanctions/{imposed['id']}")
        assert table(cy, contest) == everyone


def test_staff_are_shown_luck_beyond_belief(ada, bob, tables):
    contest, staff, secret = host(ada), Client(), bytes(range(32))
    Contest.objects.update(secrets=[secret.hex()])
    for who, seen in ((ada, ()), (bob, range(14))):
        game = play(who, contest)
        for move in moves_of(solved(tables), secret, seen=seen)[0]:
            who.do(game, type(move).__name__.lower(), **to_builtins(move))
    close(contest), screening.SCREENINGS.drain(1)
    staff.force_login(Account.objects.create_superuser("boss"))
    page = "/admin/contests/standing/"
    everyone = staff.get(page, {"contest": contest["id"]}).text
    listed = staff.get(page, {"luck": "beyond_belief"}).text
    assert (">ada<" in everyone, everyone.count("turns: 1 in ")) == (True, 2)
    assert (">ada<" in listed, ">bob<" in listed) == (False, True)
