"""Backups, restored into clusters of their own."""

import csv
import re
import stat

import psycopg
import pytest

from config import backups
from config.environment import read_environment
from config.stack.binaries import client_bin
from config.stack.cluster import Cluster
from tests.api_client import Api
from tests.operations.players import Crowd
from tests.operations.processes import only_line
from tests.stack import Stack, eventually

pytestmark = pytest.mark.slow

EVERYTHING = "SELECT (SELECT count(*) FROM games_event), (SELECT count(*) FROM accounts_account)"


def exported(api, **query):
    return list(csv.DictReader(api.get("/exports/games.csv", **query).text.splitlines()))


def succeeds(result):
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout.strip()


@pytest.fixture(scope="module")
def old():
    with Stack(ROLLBOOK_WEB_PROCESSES="1") as running:
        yield running


@pytest.fixture
def new():
    never_started = Stack(ROLLBOOK_WEB_PROCESSES="1")
    yield never_started
    never_started.remove()


@pytest.fixture(scope="module")
def backup(old):
    api = old.api().as_guest()
    api.play_out(api.create())
    return old.root / succeeds(old.run("backup", cwd=old.root))


def test_games_boards_and_cursors_carry_on_in_a_new_cluster(old, new):
    ada = old.api().sign_up("ada")
    finished = ada.play_out(ada.create("hizee"))
    unfinished = ada.do(ada.create("hizee"), "roll")
    board = eventually(lambda: ada.read("/leaderboards/hizee")["results"])
    [seen] = exported(ada, ruleset="hizee")
    file = old.root / "a backup, taken in play"
    succeeds(old.run("analyst"))  # a role that the new cluster does not have
    with Crowd(old.url):
        succeeds(old.run("backup", file))
    ada.do(unfinished, "resign")  # which publishes its secret

    succeeds(new.run("restore", file))
    new.start()

    ada_now = Api(new.url, ada.token)
    ada_now.account = ada.account
    assert ada_now.read(f"/games/{unfinished['id']}") == unfinished
    assert ada_now.read("/leaderboards/hizee")["results"] == board
    resumed = ada_now.do(unfinished, "roll")
    [roll] = ada_now.read(f"/games/{resumed['id']}/events", after=unfinished["version"])["results"]
    assert re.fullmatch(r"\.[0-9a-f]{16}", roll["data"]["entropy"])
    totals = [
        game["seats"][0]["scorecard"]["total"] for game in (finished, ada_now.play_out(resumed))
    ]
    [row] = eventually(lambda: exported(ada_now, ruleset="hizee", after=seen["cursor"]))
    assert row["game_id"] == unfinished["id"]
    [entry] = ada_now.read("/leaderboards/hizee")["results"]
    assert (entry["games"], entry["value"]) == (2, max(totals))
    succeeds(new.run("verify", "-", input=ada_now.get(f"/games/{resumed['id']}/record").text))
    succeeds(new.run("rebuild", "--check"))
    address = re.search("psql '(.*)'", succeeds(new.run("analyst")))[1]
    with psycopg.connect(address) as analyst:
        assert analyst.execute("SELECT FROM games WHERE ruleset = 'hizee'").rowcount == 2
    with pytest.raises(psycopg.Error, match="append-only"):
        new.sql("DELETE FROM games_event")


def test_data_is_overwritten_only_when_asked_and_only_by_a_whole_backup(backup, new):
    new.start()
    eventually(lambda: new.sql("SELECT FROM pg_stat_activity WHERE query ILIKE '%games_outbox%'"))
    succeeds(new.run("restore", backup))  # a stack that has only run holds no data
    restored = new.sql(EVERYTHING)
    api = new.api().as_guest()
    api.create()
    added_to = new.sql(EVERYTHING)
    cut_short, not_a_backup = new.root / "cut short", new.root / "notes.txt"
    cut_short.write_bytes(backup.read_bytes()[:-200])
    not_a_backup.write_text("DROP TABLE games_event;")

    assert "add --overwrite" in only_line(new.run("restore", backup))
    assert "is in use" in only_line(new.run("restore", "--overwrite", backup))
    new.stop()
    for file in (cut_short, not_a_backup, new.root / "missing"):
        message = only_line(new.run("restore", "--overwrite", file))
        assert "Nothing was restored" in message or "cannot be read" in message
        assert "is in use" not in message
    with Cluster(new.data, read_environment().postgres_bin).running():
        assert new.sql(EVERYTHING) == added_to != restored

    succeeds(new.run("restore", "--overwrite", backup))
    new.start()
    assert new.sql(EVERYTHING) == restored
    assert api.get("/me").status_code == 401
    api = new.api().as_guest()
    assert api.play_out(api.create())["status"] == "finished"


def test_a_restore_can_erase_again_what_was_deleted_since(old, new):
    ada = old.api().sign_up()
    file, ids = succeeds(old.run("backup", old.root / "with ada")), old.root / "erased.txt"
    ada.send("DELETE", "/me", {})
    succeeds(old.run("erased", "save", ids))
    assert "Nothing was restored" in only_line(new.run("restore", file, "--erased", file))
    assert "Erased again: 1 of 1" in succeeds(new.run("restore", file, "--erased", ids))

    said = succeeds(new.run("restore", file, "--overwrite"))
    kept = new.data.path / "erased.txt"
    assert "deleted after this backup are back" in said
    assert f"is in {kept}" in said
    assert "Erased again: 1 of 1" in succeeds(new.run("erased", "apply", kept))

    ids.write_text("# Saved before Ada left.")
    assert "again: 1 of 1" in succeeds(new.run("restore", file, "--overwrite", "--erased", ids))
    kept.write_text("no id")
    assert f"Line 1 of {kept}" in only_line(new.run("restore", file, "--overwrite"))


def test_another_application_s_tables_count_as_data(backup, old):
    old.sql("CREATE DATABASE shop")
    url = old.data.database_url.replace("/rollbook?", "/shop?")
    create = "from django.db import connection as c; c.cursor().execute('SELECT 1 INTO orders')"
    succeeds(old.run("shell", "--command", create, DATABASE_URL=url))
    assert "holds data" in only_line(old.run("restore", backup, DATABASE_URL=url))


def database_of_an_ordinary_user(stack, name, options=""):
    """Its owner's URL, and an admin's."""
    stack.sql(f"CREATE ROLE {name} LOGIN PASSWORD 'hunter2'")
    stack.sql(f"CREATE DATABASE {name} OWNER {name} {options}")
    admin = stack.data.database_url.replace("/rollbook?", f"/{name}?")
    return admin.replace("//rollbook@", f"//{name}:hunter2@"), admin


def test_what_an_admin_installed_is_no_bar_to_the_owner(backup, old):
    watched, admin = database_of_an_ordinary_user(old, "watched")
    succeeds(old.run("restore", backup, DATABASE_URL=watched))
    with psycopg.connect(admin) as connection:
        connection.execute("CREATE EXTENSION pg_stat_statements; CREATE EXTENSION citext")
        connection.execute("CREATE PUBLICATION everything FOR ALL TABLES")
        before = connection.execute(EVERYTHING).fetchall()
    file = succeeds(old.run("backup", old.root / "watched", DATABASE_URL=watched))

    for url in (watched, database_of_an_ordinary_user(old, "plain")[0]):
        succeeds(old.run("restore", "--overwrite", file, DATABASE_URL=url))
        with psycopg.connect(url) as connection:
            assert connection.execute(EVERYTHING).fetchall() == before
            installed = {name for (name,) in connection.execute("SELECT extname FROM pg_extension")}
        assert ("citext" in installed, "pg_stat_statements" in installed) == (True, url == watched)


def test_a_backup_moves_a_database_to_utf_8(backup, old):
    ascii_only = database_of_an_ordinary_user(old, "bytes", "ENCODING SQL_ASCII TEMPLATE template0")
    succeeds(old.run("restore", backup, DATABASE_URL=ascii_only[0]))
    with psycopg.connect(ascii_only[0], client_encoding="UTF8") as connection:
        connection.execute("INSERT INTO auth_group (name) VALUES ('Zoë')")
    file = succeeds(old.run("backup", old.root / "bytes", DATABASE_URL=ascii_only[0]))
    url = database_of_an_ordinary_user(old, "unicode")[0]
    succeeds(old.run("restore", file, DATABASE_URL=url))
    with psycopg.connect(url) as connection:
        assert connection.execute("SELECT name FROM auth_group").fetchall() == [("Zoë",)]


def test_a_newer_clients_script_loads_into_an_older_server(backup, old, tmp_path):
    """From version 17, a script sets a timeout that earlier servers refuse."""
    real = client_bin(read_environment().postgres_bin, newest=True)
    for name in ("pg_dump", "psql"):
        (tmp_path / name).symlink_to(real / name)
    (tmp_path / "pg_restore").write_text(
        f'#!/bin/sh\n[ "$1" = --list ] || echo "SET transaction_timeout = 0;"\n'
        f'exec {real}/pg_restore "$@"\n'
    )
    (tmp_path / "pg_restore").chmod(0o755)
    url = database_of_an_ordinary_user(old, "older")[0]
    succeeds(old.run("restore", backup, DATABASE_URL=url, ROLLBOOK_POSTGRES_BIN=tmp_path))


def test_a_file_too_new_for_these_programs_names_the_remedy(backup, old):
    file = old.root / "newer"
    file.write_bytes(b"PGDMP\x01\x63" + backup.read_bytes()[7:])
    assert "install that version" in only_line(old.run("restore", file))


def test_neither_command_waits_for_ever_on_a_lock(backup, old, monkeypatch):
    url, admin = database_of_an_ordinary_user(old, "locked")
    succeeds(old.run("restore", backup, DATABASE_URL=url))
    monkeypatch.setattr(backups, "LOCK_WAIT", "100ms")
    database = backups.Database(read_environment({**old.env, "DATABASE_URL": url}))
    with psycopg.connect(admin) as holder:
        holder.execute("LOCK games_game")
        for attempt, file in [(database.back_up, old.root / "never"), (database.restore, backup)]:
            with pytest.raises(backups.BackupError, match="timeout"):
                attempt(file)


def test_a_backup_is_private_and_replaces_no_file_unasked(backup, old):
    content = backup.read_bytes()
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert "add --overwrite" in only_line(old.run("backup", backup))
    assert "cannot be written" in only_line(old.run("backup", old.root / "no/such/folder"))
    assert backup.read_bytes() == content


def test_a_trailing_slash_names_a_folder_to_make(old):
    succeeds(old.run("backup", f"{old.root}/nightly/"))
    assert len(list(old.root.glob("nightly/rollbook-*.dump"))) == 1


def test_a_mistyped_data_folder_gives_no_empty_backup(new):
    assert "is empty" in only_line(new.run("backup", new.root / "backup"))
    assert not (new.root / "backup").exists()


@pytest.mark.parametrize("schema", ["own", "Dice club"], ids=["the role's", "on the search path"])
def test_tables_outside_public_are_backed_up_and_restored_for_any_role(backup, old, schema):
    role = schema[:3].lower()
    url, admin = database_of_an_ordinary_user(old, role)
    with psycopg.connect(admin) as connection:  # The admin owns it, so the role cannot drop it.
        connection.execute(f'CREATE SCHEMA "{schema}"; GRANT ALL ON SCHEMA "{schema}" TO {role}')
        if schema != role:
            connection.execute(f'ALTER ROLE {role} SET search_path = "{schema}"')

    def contents(url):
        with psycopg.connect(url) as connection:
            found = "SELECT DISTINCT schemaname FROM pg_tables WHERE tablename ~ '^(games|otp)_'"
            return connection.execute(found).fetchall(), connection.execute(EVERYTHING).fetchone()

    succeeds(old.run("restore", backup, DATABASE_URL=url))
    schemas, counts = contents(url)
    assert (schemas, all(counts)) == ([(schema,)], True)
    file = succeeds(old.run("backup", old.root / role, DATABASE_URL=url))
    if schema == role:
        assert "holds data" in only_line(old.run("restore", file, DATABASE_URL=url))
        succeeds(old.run("restore", "--overwrite", file, DATABASE_URL=url))
        assert contents(url) == ([(schema,)], counts)
    else:
        other = database_of_an_ordinary_user(old, "stranger")[0]
        succeeds(old.run("restore", file, DATABASE_URL=other))
        assert contents(other) == ([("public",)], counts)
