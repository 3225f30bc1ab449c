"""Building tables on demand, sharing them between hosts, and dropping them."""

import os
import sys
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from games.house_rules import builds, demand, storage
from games.house_rules.builds import BUILDS
from games.house_rules.cost import is_costly
from games.house_rules.models import Build, Chunk, SolverFile
from games.house_rules.solve import Order
from games.models import Game
from games.projections.tables import Wanted
from games.rules import RULESETS
from games.rules.parsing import parse_rules
from games.services import bots, clocks
from tests.api_client import Api, ok, refused
from tests.house_rules.steps import advice, at, build_next, build_tables, post_rules, solved, tiny
from tests.rules.documents import COSTLIEST, house
from tests.solver import fixtures
from tests.stats.ended import sql

NOT_READY = (503, "solver_not_ready")


def is_built(client, ruleset):
    return client.read(at(ruleset))["expected_score"] is not None


def test_only_a_request_with_a_token_orders_a_table(ada, anyone, kitchen):
    assert refused(advice(anyone, kitchen)) == NOT_READY
    assert not build_next()
    assert refused(advice(ada, kitchen)) == NOT_READY
    build_tables()
    expected = ok(advice(anyone, kitchen))["expected_remaining"]
    assert anyone.read(at(kitchen))["expected_score"] == expected
    assert not Build.objects.exists()


def test_equal_rules_share_one_build(ada, bob, kitchen):
    twin = post_rules(bob, name="Another name")
    advice(ada, kitchen), advice(bob, twin)
    assert (build_next(), build_next()) == (True, False)
    assert ok(advice(ada, kitchen)) == ok(advice(bob, twin))


def test_a_copy_of_a_built_in_uses_its_table(ada, settings, tables):
    fixtures.solved(tables, "classic")
    settings.SOLVER_TABLES_DIR = tables.directory
    classic = ada.read("/rulesets/classic")
    copy = post_rules(ada, classic["rules"])
    assert copy["expected_score"] == classic["expected_score"] == pytest.approx(254.59, abs=0.01)
    assert ok(advice(ada, copy)) == ok(advice(ada, classic))
    game = ada.create(copy["id"], "perfect me")
    bots.move_bots()
    assert ada.read(f"/games/{game['id']}")["turn"]["seat"] == 2
    assert not Build.objects.exists()


def test_a_spectator_gets_a_review_and_then_its_chances(ada, anyone, kitchen):
    path = f"/games/{ada.play_out(ada.create(kitchen['id'], 'me local'))['id']}/review"
    assert refused(anyone.get(path)) == NOT_READY
    build_tables()
    assert anyone.read(path)["seats"][0]["decisions"][0]["chances"] is None
    build_tables()
    assert sum(anyone.read(path)["seats"][0]["decisions"][0]["chances"]) == pytest.approx(1)
    even = ok(anyone.post(at(kitchen, "chances"), {"players": [{}, {}]}))
    assert even["chances"] == pytest.approx([0.5, 0.5])


def test_accounts_take_turns(ada, bob):
    hers, his = [post_rules(ada, tiny(n)) for n in (1, 2, 3)], post_rules(bob, tiny(4))
    for ruleset in hers:
        advice(ada, ruleset)
    advice(bob, his)
    build_next(), build_next()
    assert [is_built(ada, each) for each in (*hers, his)] == [True, False, False, True]


@pytest.mark.parametrize(
    ("boxes", "rolls", "loaded_dice", "spreads", "costly"),
    [
        (13, 5, False, False, False),
        (13, 5, True, False, True),
        (14, 3, False, False, False),
        (14, 4, False, False, True),
        (16, 1, False, False, True),
        (7, 1, False, True, True),
    ],
)
def test_a_build_is_costly_by_its_boxes_rolls_and_dice(boxes, rolls, loaded_dice, spreads, costly):
    rules = COSTLIEST | {"boxes": COSTLIEST["boxes"][: boxes - 6], "rolls_per_turn": rolls}
    assert is_costly(Wanted(house(**rules), loaded_dice, spreads)) is costly


def test_a_table_like_yatzys_is_cheap():
    assert not is_costly(Wanted(RULESETS["yatzy"], loaded_dice=False))


@pytest.fixture
def order(ada, monkeypatch):
    """Order a new table by asking for advice. Builds then only note their names in `order.done`."""
    names = []

    def order(client, name, costly=False):
        boxes = [
            {"id": f"box{n}", "adds": "all", "points": len(names)}
            for n in range(10 if costly else 7)
        ]
        names.append(name)
        assert refused(advice(client, post_rules(ada, {"boxes": boxes}))) == NOT_READY

    def note(wanted, renew):
        order.done.append(names[wanted.ruleset.rules.boxes[0].points])

    order.done = []
    monkeypatch.setattr(builds, "_build", note)
    return order


def test_a_cheap_build_waits_for_one_costly_build_however_many_accounts_are_ahead(order, ada, bob):
    for n in range(3):
        order(Api().sign_up(f"stranger{n}"), f"costly {n}", costly=True)
    order(bob, "Bob's"), order(ada, "Ada's")
    build_tables()
    assert order.done == ["costly 0", "Bob's", "Ada's", "costly 1", "costly 2"]


def test_cheap_builds_cannot_shut_out_costly_ones_which_also_take_turns(order, ada, bob):
    for client, name in [(ada, "Ada's first"), (ada, "Ada's second"), (bob, "Bob's")]:
        order(client, name, costly=True)
    for n in range(5):
        order(ada, f"cheap {n}")
        build_next()
    assert order.done[::2] == ["Ada's first", "Bob's", "Ada's second"]
    assert all(name.startswith("cheap") for name in order.done[1::2])


def test_one_build_runs_at_a_time_and_a_dead_worker_is_replaced(ada, bob, kitchen):
    other = post_rules(bob, tiny(1))
    advice(ada, kitchen), advice(bob, other)
    BUILDS.take(1)
    assert not build_next()
    Build.objects.update(next_try_at=timezone.now())  # The lease has run out.
    build_tables()
    assert is_built(ada, kitchen)
    assert is_built(ada, other)


def test_ordering_is_rate_limited_but_waiting_is_not(ada, bob, kitchen, settings):
    other = post_rules(ada, tiny(1))
    settings.RATE_LIMITS_ON = True
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"table_build": (1, 3600)}
    assert refused(advice(ada, kitchen)) == refused(advice(ada, kitchen)) == NOT_READY
    assert refused(advice(ada, other)) == (429, "rate_limited")
    build_tables()
    ada.create(other["id"], "perfect me")
    demand.order_for_bots()
    assert not Build.objects.exists()
    assert refused(advice(bob, other)) == NOT_READY


def test_the_least_recently_used_table_is_dropped_and_rebuilt(ada, settings, folder):
    first, second, third = (post_rules(ada, tiny(n)) for n in (1, 2, 3))
    before = [solved(ada, each) for each in (first, second)]
    settings.HOUSE_TABLES_BYTES = sum(SolverFile.objects.values_list("size", flat=True))
    storage._note_use.cache_clear()  # A minute has passed.
    ok(advice(ada, first))

    solved(ada, third)

    assert [is_built(ada, each) for each in (first, second, third)] == [True, False, True]
    assert sum(f.stat().st_size for f in folder.rglob("*")) == settings.HOUSE_TABLES_BYTES
    assert refused(advice(ada, second)) == NOT_READY
    assert solved(ada, second) == before[1]


def test_another_host_fetches_a_table_and_repairs_its_copy(
    ada, anyone, kitchen, settings, tmp_path, monkeypatch
):
    monkeypatch.setattr(storage, "CHUNK_BYTES", 100)
    expected = solved(ada, kitchen)
    assert Chunk.objects.count() > 1
    settings.SOLVER_TABLES_DIR = tmp_path / "another host"
    assert ok(advice(anyone, kitchen)) == expected
    [copy] = settings.SOLVER_TABLES_DIR.glob("house-*")
    copy.unlink()
    copy.write_bytes(b"damaged")
    assert ok(advice(anyone, kitchen)) == expected
    assert not Build.objects.exists()


def test_a_stored_table_that_is_damaged_is_built_again(ada, kitchen):
    advice(ada, kitchen)
    build_tables()
    Chunk.objects.update(data=b"damaged")
    assert refused(advice(ada, kitchen)) == NOT_READY
    build_tables()
    ok(advice(ada, kitchen))


def test_a_solver_that_fails_is_set_aside_and_holds_nobody_up(ada, kitchen, monkeypatch):
    other = post_rules(ada, tiny(1))
    for ruleset in (kitchen, other):
        ada.create(ruleset["id"], "perfect me")
    monkeypatch.setattr(builds, "PYTHON", (sys.executable, "-c", "raise MemoryError"))
    demand.order_for_bots()
    builds.build_next()
    assert BUILDS.set_aside().get().error == "The solver ended with status 1. MemoryError"
    demand.order_for_bots()
    build_tables()
    assert [is_built(ada, each) for each in (kitchen, other)] == [False, True]
    BUILDS.try_again(BUILDS.set_aside())
    build_tables()
    assert is_built(ada, kitchen)


def test_only_an_old_scratch_folder_is_deleted(ada, kitchen, folder):
    for name in (".building-abandoned", ".building-in-use"):
        (folder / name).mkdir(parents=True)
    os.utime(folder / ".building-abandoned", (0, 0))
    solved(ada, kitchen)
    assert [each.name for each in folder.glob(".building-*")] == [".building-in-use"]


def test_the_solver_stops_when_its_lease_cannot_be_renewed(folder, monkeypatch):
    def renew():
        raise OperationalError

    monkeypatch.setattr(builds, "HEARTBEAT", timedelta(milliseconds=1))
    with pytest.raises(OperationalError):
        builds._solve(Order(str(folder), parse_rules(COSTLIEST), True, False), renew)
    assert not list(folder.glob("house-*"))


def test_waiting_bots_order_one_table_at_a_time_for_each_player(ada, bob):
    _, second, _ = (
        player.create(post_rules(ada, tiny(points))["id"], "perfect me")
        for points, player in enumerate((ada, ada, bob))
    )
    demand.order_for_bots()
    Game.objects.filter(id=second["id"]).update(last_event_at=timezone.now() - timedelta(days=1))
    demand.order_for_bots()  # Ada's other game has now waited longer, but she has a build queued.
    requesters = Build.objects.values_list("requester", flat=True)
    assert sorted(map(str, requesters)) == sorted(each.account["id"] for each in (ada, bob))
    build_tables()
    demand.order_for_bots()
    build_tables()
    assert not demand.waiting_bots().exists()


def test_a_spectator_does_not_use_the_turn_of_a_creators_bot(ada, anyone):
    for points in (1, 2):
        game = ada.play_out(ada.create(post_rules(ada, tiny(points))["id"]))
        assert refused(anyone.get(f"/games/{game['id']}/review")) == NOT_READY
    ada.create(post_rules(ada, tiny(3))["id"], "perfect me")
    demand.order_for_bots()
    build_next()
    assert demand.waiting_bots().exists()
    build_next()
    assert not demand.waiting_bots().exists()


def test_a_bots_table_is_ordered_while_its_creator_waits_for_chances(ada, kitchen):
    solved(ada, kitchen)
    assert refused(ada.post(at(kitchen, "chances"), {"players": [{}, {}]})) == NOT_READY
    ada.create(post_rules(ada, tiny(1))["id"], "perfect me")
    demand.order_for_bots()
    assert sorted(Build.objects.values_list("spreads", flat=True)) == [False, True]


def test_a_perfect_bot_says_that_it_waits_and_costs_nobody_a_turn(ada, kitchen, monkeypatch):
    game = ada.play_turn(ada.create(kitchen["id"], "me perfect", turn_seconds=10))
    assert (game["turn"]["waiting_for"], game["turn"]["deadline"]) == ("solver", None)
    assert not bots.on_turn().exists()
    with monkeypatch.context() as later:
        next_year = timezone.now() + timedelta(days=365)
        later.setattr(timezone, "now", lambda: next_year)
        clocks.expire_deadlines(), clocks.expire_idle_games()
    assert Game.objects.get().version == game["version"]

    demand.order_for_bots()
    build_tables()
    assert ada.read(f"/games/{game['id']}")["turn"]["waiting_for"] is None
    bots.move_bots()

    turn = ada.read(f"/games/{game['id']}")["turn"]
    assert (turn["seat"], turn["round"]) == (1, 2)


def test_built_files_stay_out_of_the_write_ahead_log(db):
    unlogged = sql("SELECT relname FROM pg_class WHERE relpersistence = 'u'")
    assert {(Chunk._meta.db_table,), (SolverFile._meta.db_table,)} <= set(unlogged)
