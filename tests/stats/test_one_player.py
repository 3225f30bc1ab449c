"""A player's figures for a span come from their career, and must be those of their cards."""

from datetime import timedelta

import pytest
from django.core.management import call_command

from accounts.models import Account
from tests.merging import steps
from tests.stats.ended import MONDAY, NO_SHOW, Claims, Resigns, ended, every_page
from tests.stats.test_everyone import ROUTES
from tests.stats.test_recounts import void, work

pytestmark = pytest.mark.django_db(transaction=True)

SPANS = [{}, {"from": "2026-01-06"}, {"from": "2026-01-10"}, {"to": "2026-01-08"}]


def figures(client, route, **query):
    rows = every_page(client, f"/stats/{route}", player="ada", limit=1, **query)
    return [row | {"period_start": None} for row in rows]


def assert_agrees(*clients):
    """Every game is in one month, and a month's figures are added up from its cards."""
    for client in clients:
        for query in (span | {"private": private} for span in SPANS for private in (False, True)):
            for route in ROUTES:
                from_cards = figures(client, route, group_by="month", **query)
                assert from_cards
                assert figures(client, route, **query) == from_cards, (route, query)


def scores(client, **query):
    row = figures(client, "scores", ruleset="lucky_dice", **query)[0]
    return row["cards"], row["min"], row["max"]


def test_the_figures_are_the_cards_after_a_void_a_merge_and_a_rebuild(ada, bob, anyone):
    guest = anyone.as_guest()
    Account.objects.filter(id=guest.account["id"]).update(username="guest1")
    games = [
        {"ada": 10},
        {"ada": 300, "bob": 100, "private": True},
        {"cat": 100, "ada": 150},
        {"ada": 400, "private": True},
        {"ada": Resigns(50)},
        {"ada": 150, "ruleset": "hizee"},
        {"ada": 200},
        {"ada": Claims(90), "cat": Resigns(20)},
        {"ada": NO_SHOW, "cat": 100},
        {"guest1": 250},
    ]
    lowest, *_ = [ended(MONDAY + timedelta(days=n), **game) for n, game in enumerate(games)]
    assert_agrees(ada, bob)
    assert scores(ada) == (4, 10, 200)
    assert scores(bob, private=True) == (5, 10, 300)
    assert scores(ada, private=True) == (6, 10, 400)

    void(lowest)
    steps.merge(ada, guest)
    steps.work(), work()
    assert_agrees(ada)
    assert scores(ada) == (4, 50, 250)

    call_command("rebuild", verbosity=0)
    assert scores(ada) == (4, 50, 250)
