"""Sheets on a real server: live streams, large bodies, and a backup."""

import json
import socket
from contextlib import ExitStack, contextmanager

import httpx
import pytest

from config.server.uploads import MAX_FOR_ONE_ADDRESS
from games.sheets.importing.unpacking import MAX_FILE_BYTES
from tests.api_client import Api, ok, refused
from tests.sheets.files import as_csv
from tests.sheets.steps import at, column, do, edit, enter, history, start
from tests.stack import Stack, eventually

pytestmark = pytest.mark.slow

FILE = as_csv([["date", "player", "total"], ["2024-03-01", "Ann", 200]])


@pytest.fixture(scope="module")
def site():
    with Stack(ROLLBOOK_WEB_PROCESSES="1") as running:
        yield running


@contextmanager
def watching(site, sheet, code):
    url = f"{site.url}/api/v1{at(sheet, 'stream')}"
    with httpx.stream("GET", url, params={"code": code}, timeout=60, trust_env=False) as stream:
        lines = stream.iter_lines()
        yield (json.loads(line[6:])["sheet"] for line in lines if line.startswith("data: "))


def test_a_stream_follows_a_sheet_until_its_code_changes_or_it_is_deleted(site):
    ada = site.api().as_guest()
    sheet = start(ada)
    with watching(site, sheet, sheet["edit_code"]) as stream:
        assert next(stream) == sheet
        assert enter(ada, sheet, 1, "ones", 3) == next(stream)
        assert do(ada, sheet, "finish") == next(stream)
        assert ok(edit(ada, sheet, note="Rain")) == next(stream)
        sheet = ok(edit(ada, sheet, new_codes=True))
        assert list(stream) == []
    with watching(site, sheet, sheet["share_code"]) as stream:
        assert next(stream)["edit_code"] is None
        ada.send("DELETE", at(sheet))
        assert list(stream) == []


def test_only_the_import_takes_a_large_body(site):
    ada = site.api().sign_up()
    largest = FILE + b" " * 1023 + b"\n"
    largest = (largest + largest[-1024:] * 2047).ljust(MAX_FILE_BYTES)[:MAX_FILE_BYTES]
    assert ok(ada.post("/sheet-imports", largest, ruleset="classic"), 201)["sheets"] == 1
    too_large = (413, "body_too_large")
    assert refused(ada.post("/sheet-imports", largest + b" ", ruleset="classic")) == too_large
    assert refused(ada.post("/sheets", b"{}".ljust(65_537))) == too_large


def test_one_address_sends_only_a_few_files_at_a_time(site):
    head = b"POST /api/v1/sheet-imports HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n"
    with ExitStack() as stalled:
        for _ in range(MAX_FOR_ONE_ADDRESS):
            stalled.enter_context(socket.create_connection(("127.0.0.1", site.port))).sendall(head)
        eventually(lambda: site.api().post("/sheet-imports", FILE).status_code == 429)
        start(site.api().as_guest())
    eventually(lambda: site.api().post("/sheet-imports", FILE).status_code == 401)


def test_a_sheet_carries_on_after_a_backup_is_restored(site):
    ada = site.api().as_guest()
    sheet = enter(ada, start(ada, note="At the cabin"), 1, "ones", "11123")
    events, file = history(ada, sheet), site.root / "backup"
    site.run("backup", file).check_returncode()
    new = Stack(ROLLBOOK_WEB_PROCESSES="1")
    try:
        new.run("restore", file).check_returncode()
        new.start()
        ada = Api(new.url, ada.token)
        assert (ada.read(at(sheet)), history(ada, sheet)) == (sheet, events)
        assert column(do(ada, sheet, "undo"), "total") == [0, 0]
        with pytest.raises(Exception, match="append-only"):
            new.sql("DELETE FROM sheets_event")
    finally:
        new.remove()
