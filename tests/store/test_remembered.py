"""A move on a remembered game, by a remembered caller, gives only what Postgres confirms."""

from datetime import timedelta
from uuid import UUID, uuid4

import pytest
import time_machine
from django.utils import timezone

from accounts.models import Account, Token
from games.store import snapshots
from tests.api_client import refused


@pytest.fixture
def game(ada):
    return ada.do(ada.create(), "roll")


def elsewhere(api, game, command, **body):
    """Give a command as if through another process, which leaves this one's memory behind."""
    known = snapshots.remembered(UUID(game["id"]))
    game = api.do(game, command, **body)
    snapshots.remember(known)
    return game


@pytest.mark.parametrize(
    "revoke",
    [lambda: Token.objects.all().delete(), lambda: Account.objects.update(is_active=False)],
)
@pytest.mark.parametrize(
    "request_",
    [
        {},
        {"body": {"keep": [0, 1, 2, 3, 4]}},
        {"body": {"expected_version": 1}},
        {"body": {"unknown": 1}},
        {"headers": {"Idempotency-Key": "x" * 300}},
        {"path": f"/games/{uuid4()}/roll"},
    ],
)
@pytest.mark.parametrize("is_cached", [True, False])
def test_a_revoked_token_fails_at_once_whatever_else_is_wrong(
    ada, game, revoke, request_, is_cached
):
    revoke()
    if not is_cached:
        snapshots.remembered(UUID(game["id"]))
    answer = ada.post(**{"path": f"/games/{game['id']}/roll", **request_})
    assert refused(answer) == (401, "not_authenticated")
    assert snapshots.load(game["id"]).game.version == game["version"]


def test_a_remembered_token_still_expires(ada, game):
    with time_machine.travel(timezone.now() + timedelta(days=91)):
        assert ada.post(f"/games/{game['id']}/roll").status_code == 401


def test_a_move_that_the_remembered_state_would_allow_is_refused(ada, game):
    elsewhere(ada, game, "score", category="chance")
    answer = ada.post(f"/games/{game['id']}/score", {"category": "ones"})
    assert refused(answer) == (409, "must_roll_first")


def test_a_move_that_the_remembered_state_would_refuse_is_made(ada, game):
    game = elsewhere(ada, ada.do(game, "score", category="chance"), "roll")
    scored = ada.do(game, "score", category="ones", expected_version=game["version"])
    assert scored["turn"]["round"] == 3


def test_names_in_the_answer_are_current(ada, game, django_assert_num_queries):
    Account.objects.update(username="ada-l")
    with django_assert_num_queries(1):
        assert ada.do(game, "roll")["creator"]["username"] == "ada-l"


def test_a_move_after_one_made_elsewhere_takes_one_read(ada, game, django_assert_num_queries):
    game = elsewhere(ada, ada.do(game, "score", category="chance"), "roll")
    with django_assert_num_queries(2):
        ada.do(game, "score", category="ones")
