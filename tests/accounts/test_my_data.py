from datetime import timedelta

from django.core.management import call_command
from django.db import connection
from django.db.models.functions import Now
from django.utils import timezone

from config.models import Job
from games.api import my_data
from games.projections.aggregates import drain
from games.services import reading
from games.services.creation import create_game
from games.services.evictions import CLOSED_ACCOUNTS, evict_closed_accounts
from tests.api_client import Api, player_json
from tests.features.test_attachments import servers_game


def every_row():
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT t::text FROM {table} t")
            yield from (row for (row,) in cursor.fetchall())


def test_the_export_holds_the_account_its_devices_and_its_games(ada, bob, monkeypatch):
    monkeypatch.setattr(my_data, "GAMES_PER_CHUNK", 2)
    assert ada.read("/me/export")["games"] == []
    games = [ada.create(visibility="private") for _ in range(5)]
    bob.create()
    data = ada.read("/me/export")
    assert (data["account"], len(data["devices"])) == (ada.account, 1)
    assert [record["game"] for record in data["games"]] == games[::-1]
    assert [event["type"] for event in data["games"][0]["events"]] == [
        "game_created",
        "game_started",
    ]


def test_deletion_removes_the_person_and_leaves_the_games_whole(bob):
    leaver = Api().sign_up("Leaver", email="leaver@old.example")
    leaver.send("PATCH", "/me", {"email": "leaver@example.com"})
    finished = leaver.play_out(leaver.do(bob.create(seats="me open"), "join"), bob)
    playing = leaver.do(bob.create(seats="open me"), "join")
    joined = leaver.do(bob.create(seats="me open open"), "join")
    hosted = leaver.create(seats="me open")
    leaver.post("/password-resets", {"email": "leaver@example.com"})
    drain()

    assert leaver.send("DELETE", "/me").status_code == 204
    evict_closed_accounts()
    call_command("rebuild", verbosity=0)

    assert leaver.get("/me").status_code == 401
    assert [row for row in every_row() if "leaver" in row.lower()] == []
    now = {game["id"]: game for game in bob.read("/games")["results"]}
    seat = now[finished["id"]]["seats"][1]
    assert seat == {
        **finished["seats"][1],
        "account": player_json(leaver.account["id"], None),
    }
    assert now[playing["id"]]["seats"][0]["resigned"]
    assert bob.play_out(now[playing["id"]])["winners"] == [2]
    assert now[joined["id"]]["seats"][1]["kind"] == "open"
    assert now[hosted["id"]]["status"] == "abandoned"
    assert Api().sign_up("leaver", email="leaver@example.com").account["id"] != leaver.account["id"]


def test_a_seat_taken_as_its_account_was_deleted_is_given_up_within_a_minute(ada):
    ada.send("DELETE", "/me")
    evict_closed_accounts()
    late = create_game(servers_game(ada)).game
    [last_look] = CLOSED_ACCOUNTS.queue().filter(run_at__gt=timezone.now() + timedelta(seconds=30))
    assert last_look.run_at <= timezone.now() + timedelta(minutes=1)
    CLOSED_ACCOUNTS.queue().update(run_at=Now())
    evict_closed_accounts()
    assert (reading.load(late.id).game.is_over, Job.objects.count()) == (True, 0)
