"""The list of erased accounts. A rolled-back transaction stands in for a restore."""

import io
import uuid
from contextlib import contextmanager

import pytest
from django.core.management import CommandError, call_command
from django.db import transaction

from accounts import erased
from accounts.models import Account
from tests.accounts.test_my_data import every_row
from tests.api_client import Api
from tests.sheets.steps import start

ONE, TWO = sorted(uuid.uuid4() for _ in range(2))


def run(*arguments):
    call_command("erased", *map(str, arguments), stdout=(output := io.StringIO()))
    return output.getvalue().strip()


@contextmanager
def lost_in_a_restore():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def delete(api):
    assert api.send("DELETE", "/me", {}).status_code == 204


def merge(guest, api):
    assert api.post("/me/merge", {"guest_token": guest.token}).status_code == 204


@pytest.fixture
def file(tmp_path):
    return tmp_path / "erased.txt"


def test_a_deletion_is_done_again_once(ada, bob, file):
    start(ada, "Grandma Moses", "Ann")
    with lost_in_a_restore():
        delete(ada)
        run("save", file)
    assert file.read_text() == f"{erased.HEADING}\n{ada.account['id']}\n"
    assert "Grandma Moses" in "".join(every_row())

    assert run("apply", file) == "Erased again: 1 of 1 listed."
    assert "Grandma Moses" not in "".join(every_row())
    assert (ada.get("/me").status_code, bob.get("/me").status_code) == (401, 200)
    assert run("apply", file) == "Erased again: 0 of 1 listed."


def test_a_merged_guest_is_erased_only_with_the_account_that_took_it_over(ada, bob, file):
    of_ada, of_bob, of_newcomer = (Api().as_guest() for _ in range(3))
    with lost_in_a_restore():
        newcomer = Api().sign_up()
        merge(of_ada, ada), merge(of_bob, bob), merge(of_newcomer, newcomer)
        delete(ada), delete(newcomer)
        run("save", file)
    assert run("apply", file) == "Erased again: 3 of 4 listed."
    left = Account.objects.filter(deleted_at=None)
    assert {str(each.id) for each in left} == {bob.account["id"], of_bob.account["id"]}


def test_saving_after_a_restore_loses_no_id(ada, bob, file):
    with lost_in_a_restore():
        delete(ada)
        run("save", file)
    delete(bob)
    run("save", file)
    assert set(map(str, erased.read(file))) == {ada.account["id"], bob.account["id"]}


@pytest.mark.parametrize(
    "text",
    [f"\ufeff{ONE}\r\n{TWO}", f'# Ours\n\n "{ONE}"\n{str(TWO).upper()} # by mail\n{ONE.hex}\n'],
    ids=["saved on Windows", "with comments"],
)
def test_a_list_may_have_been_edited(file, text):
    file.write_bytes(text.encode())
    assert erased.read(file) == {ONE, TWO}


@pytest.mark.parametrize("action", ["save", "apply"])
@pytest.mark.parametrize(
    ("ending", "cause"), [(b"bob", "Line 2 of .* has 'bob'"), (b"\xff", "not a list of ids")]
)
def test_a_bad_list_changes_nothing(ada, file, action, ending, cause):
    file.write_bytes(content := f"{ada.account['id']}\n".encode() + ending)
    with pytest.raises(CommandError, match=cause):
        run(action, file)
    assert (file.read_bytes(), ada.get("/me").status_code) == (content, 200)


def test_a_wrong_path_is_named(db, file):
    for action, path, cause in [
        ("apply", file, "cannot be read"),
        ("save", file / "list", "cannot be written"),
        ("save", file.parent, "not an ordinary file"),
    ]:
        with pytest.raises(CommandError, match=cause):
            run(action, path)


def test_an_empty_file_is_no_list_but_can_be_saved_to(db, file):
    file.touch()
    with pytest.raises(CommandError, match="is empty"):
        run("apply", file)
    run("save", file)
    assert run("apply", file) == "Erased again: 0 of 0 listed."
