import pytest
from django.core.management import CommandError, call_command
from django.db import transaction

from games.models import BoardEntry, Game, Outbox
from games.projections import recounting, snapshots
from games.projections.counting.batches import AGGREGATES
from tests.api_client import ok, player_json
from tests.stats.ended import aggregate_rows, ended, sql
from tests.stats.threads import in_thread

pytestmark = pytest.mark.django_db(transaction=True)

DAMAGE = [
    "UPDATE games_scorecard SET total = total + 1",
    "UPDATE games_career SET mu = 99",
    "UPDATE games_standing SET best = NULL WHERE period = 'week'",
    "UPDATE games_standing SET start = start + 1 WHERE period = 'day'",
    "UPDATE games_band SET players = 7",
    "UPDATE games_game SET state = jsonb_set(state, '{seats,0,card,boxes,ones}', '1')",
    "DELETE FROM games_game",
    *(f"DELETE FROM {model._meta.db_table}" for model in AGGREGATES),
]


def everything():
    return aggregate_rows(), list(Game.objects.order_by("id").values())


def rebuild(*arguments):
    call_command("rebuild", *arguments, verbosity=0)


def test_an_empty_database_agrees(capsys):
    call_command("rebuild")
    call_command("rebuild", "--check")
    output = capsys.readouterr()
    assert "Every projection agrees" in output.out
    assert "Folding" in output.err


def test_check_finds_any_damage_and_changes_nothing_and_rebuild_mends_it(ada):
    ended(ann=200, ben=100)
    ended(ann=100, ben=150, private=True)
    ada.do(ada.create(), "roll")
    sound, outbox = everything(), list(Outbox.objects.order_by("id").values())
    rebuild("--check")
    for statement in DAMAGE:
        sql(statement)
        damaged = everything()
        with pytest.raises(CommandError, match="Differences"):
            rebuild("--check")
        assert everything() == damaged
        rebuild()
        assert everything() == sound, statement
    assert list(Outbox.objects.order_by("id").values()) == outbox


def test_mending_an_emptied_table_does_not_scan_it_once_for_each_row():
    ended(ann=200, ben=100, cat=50, dan=10)
    scans = "SELECT seq_scan FROM pg_stat_xact_user_tables WHERE relname = 'games_standing'"
    sql("TRUNCATE games_standing; ANALYZE games_standing")
    with transaction.atomic():
        [(before,)] = sql(scans)
        assert list(recounting.recount(write=True, progress=int))
        [(after,)] = sql(scans)
    assert after - before < BoardEntry.objects.count() / 2


def test_a_game_that_waits_to_be_counted_is_no_difference():
    ended(ann=100, count=False)
    rebuild("--check")
    assert Outbox.objects.get().position is None


@pytest.mark.parametrize("arguments", [(), ("--check",)])
def test_games_end_and_are_counted_during_a_rebuild(monkeypatch, anyone, capsys, arguments):
    ended(ann=200, ben=100)
    count, boards = recounting.count, []

    def end_a_game():
        ended(ann=100, ben=300)
        return anyone.read("/leaderboards/lucky_dice")["results"]

    def count_while_a_game_ends(ledger, entries):
        if not boards:
            boards.append(in_thread(end_a_game).result(60))
        return count(ledger, entries)

    monkeypatch.setattr(recounting, "count", count_while_a_game_ends)
    rebuild(*arguments)
    assert "Mended" not in capsys.readouterr().out
    assert [row["value"] for row in boards[0]] == [300, 200]
    assert anyone.read("/leaderboards/lucky_dice")["results"] == boards[0]


def test_a_deleted_accounts_name_is_gone_and_a_rebuild_does_not_bring_it_back(ada, bob):
    ended(ada=200, bob=100)
    account_id = ada.account["id"]
    paths = ["/leaderboards/lucky_dice", "/exports/scorecards.csv", "/exports/turns.ndjson"]
    assert all('"ada"' in bob.get(path).text for path in paths)
    assert ada.send("DELETE", "/me").status_code == 204
    for _ in range(2):
        assert not any('"ada"' in bob.get(path).text for path in paths)
        assert bob.read(paths[0])["results"][0]["player"] == player_json(account_id, None)
        assert ok(bob.get(f"/players/bob/versus/{account_id}"))["results"][0]["losses"] == 1
        rebuild()


def test_every_batch_is_refolded_whichever_thread_takes_it(ada, monkeypatch):
    monkeypatch.setattr(snapshots, "BATCH", 2)
    games = [ada.create() for _ in range(5)]
    sql("DELETE FROM games_game")
    assert len(list(snapshots.refold(write=True, progress=lambda _: None))) == 5
    assert [ada.read(f"/games/{game['id']}") for game in games] == games
