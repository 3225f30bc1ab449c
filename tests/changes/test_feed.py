"""`GET /changes`: paging, filters, and cursors that can no longer be followed."""

from datetime import timedelta
from uuid import UUID, uuid4

import jsonschema_rs
import psycopg
import pytest
from django.db import connection
from django.db.models import F

from accounts.changes import ACCOUNT_CHANGED, ACCOUNT_DELETED, AccountChange
from accounts.keys.models import ExternalId
from config.changes import numbering
from config.models import Change
from games.projections import aggregates
from games.services import metadata
from tests.api_client import invalid_fields, refused
from tests.contract import schema
from tests.keys.steps import key_client
from tests.stats.ended import every_page

EXPIRED = (410, "cursor_expired")


@pytest.fixture
def key(db):
    return key_client("read")


def happen(*types):
    """Log one change of each type, and return their subjects."""
    subjects = [uuid4() for _ in types]
    for kind, subject in zip(types, subjects, strict=True):
        kind.record(AccountChange(subject))
    numbering.drain()
    return [str(subject) for subject in subjects]


def subjects(changes):
    return [change["data"]["account_id"] for change in changes]


def grow_old(days):
    Change.objects.update(at=F("at") - timedelta(days=days))
    numbering.clear_expired()


def test_pages_hold_each_change_once_and_a_reader_resumes_from_any_id(key):
    start = key.read("/changes")
    assert (start["results"], start["next"]) == ([], None)
    happened = happen(*[ACCOUNT_CHANGED] * 5)
    changes = every_page(key, "/changes", limit=2, after=start["last_id"])
    assert subjects(changes) == happened
    ids = [change["id"] for change in changes]
    assert ids == sorted(ids)
    assert key.read("/changes", after=0)["results"] == changes
    assert key.read("/changes", after=ids[2].upper())["results"] == changes[3:]
    first = key.read("/changes", limit=4)
    assert key.read("/changes", after=first["next"])["results"] == changes[4:]
    end = {"results": [], "next": None, "last_id": ids[-1]}
    assert key.read("/changes", after=ids[-1]) == key.read("/changes", after="now") == end


def test_a_filtered_readers_cursor_moves_past_the_other_types(key, ada):
    happened = happen(ACCOUNT_DELETED, ACCOUNT_CHANGED, ACCOUNT_DELETED, ACCOUNT_CHANGED)
    page = key.read("/changes", type="account.deleted")
    assert subjects(page["results"]) == happened[::2]
    assert page["last_id"] == key.read("/changes")["results"][-1]["id"]
    both = every_page(key, "/changes", type=["account.deleted", "Account.Changed"], limit=1)
    assert subjects(both) == happened


@pytest.mark.parametrize("query", [{"after": "7"}, {"after": "9" * 40}, {"limit": 1001}])
def test_a_bad_parameter_is_named(key, query):
    assert invalid_fields(key.get("/changes", **query)) == [*query]


def test_an_unknown_type_is_refused_with_the_known_ones(key):
    answer = key.get("/changes", type="game.finished")
    assert refused(answer) == (400, "invalid")
    assert "game.ended" in answer.json()["detail"]


def test_a_cursor_expires_once_a_change_after_it_is_deleted(key):
    start = key.read("/changes")["last_id"]
    happen(*[ACCOUNT_CHANGED] * 3)
    ids = [change["id"] for change in key.read("/changes")["results"]]
    grow_old(89)
    assert len(key.read("/changes", after=start)["results"]) == 3
    recent = happen(ACCOUNT_CHANGED)
    grow_old(2)
    assert {refused(key.get("/changes", after=each)) for each in (start, *ids[:2])} == {EXPIRED}
    assert subjects(key.read("/changes", after=ids[2])["results"]) == recent


def test_a_quiet_sites_cursor_outlives_the_changes(key):
    happen(ACCOUNT_CHANGED, ACCOUNT_CHANGED)
    last = key.read("/changes")["last_id"]
    grow_old(400)
    later = happen(ACCOUNT_CHANGED)
    assert subjects(key.read("/changes", after=last)["results"]) == later


def test_a_cursor_that_a_restore_undid_expires_even_when_its_number_is_used_again(key):
    happen(ACCOUNT_CHANGED, ACCOUNT_CHANGED)
    backed_up, lost = (change["id"] for change in key.read("/changes")["results"])
    Change.objects.filter(position=2).delete()
    assert refused(key.get("/changes", after=lost)) == EXPIRED
    later = happen(ACCOUNT_CHANGED, ACCOUNT_CHANGED)
    assert refused(key.get("/changes", after=lost)) == EXPIRED
    assert subjects(key.read("/changes", after=backed_up)["results"]) == later


@pytest.mark.django_db(transaction=True)
def test_a_change_that_commits_late_is_not_passed_over(key):
    late = uuid4()
    with psycopg.connect(**connection.get_connection_params()) as slow:
        slow.execute(
            "INSERT INTO config_change (type, subject_id, data) VALUES ('account.changed', %s, %s)",
            [late, f'{{"account_id": "{late}"}}'],
        )
        early = happen(ACCOUNT_CHANGED)
        page = key.read("/changes")
        assert subjects(page["results"]) == early
    numbering.drain()
    assert subjects(key.read("/changes", after=page["last_id"])["results"]) == [str(late)]


def test_erasable_fields_are_read_afresh_and_never_stored(key, ada):
    game = ada.do(ada.create(), "resign")
    ExternalId.objects.create(account_id=ada.account["id"], external_id="user-7")
    metadata.replace(UUID(game["id"]), {"table": "by the window"})
    aggregates.drain(), numbering.drain()

    def shown():
        [change] = key.read("/changes", type="game.ended")["results"]
        return change["data"]["metadata"], change["data"]["seats"][0]["external_id"]

    assert shown() == ({"table": "by the window"}, "user-7")
    stored = str(list(Change.objects.values_list("data")))
    assert not any(text in stored for text in ("window", "user-7", "'ada'"))
    assert ada.send("DELETE", "/me").status_code == 204
    assert shown() == (None, None)


def test_the_schema_has_the_data_of_each_type(key, ada):
    ada.play_out(ada.create(seats="me local"))
    aggregates.drain(), numbering.drain()
    known = {"$ref": "#/components/schemas/KnownChange", "components": schema()["components"]}
    created, ended = key.read("/changes")["results"]
    checks = [created, ended, ended | {"data": created["data"]}]
    assert [jsonschema_rs.is_valid(known, each) for each in checks] == [True, True, False]


def test_a_removed_features_changes_are_still_served(key):
    Change.objects.create(type="gone.away", subject_id=uuid4(), data={"gone_id": "7"})
    numbering.drain()
    assert key.read("/changes")["results"][0]["data"] == {"gone_id": "7"}
