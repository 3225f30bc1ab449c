import io
import re
from dataclasses import replace
from datetime import timedelta

import psycopg
import pytest
from django.core.management import CommandError, call_command
from django.db import transaction

from accounts.models import Account
from games.projections import aggregates, analytics, reviews
from games.rules import RULESETS
from games.store import codec
from tests.contests.steps import at, host
from tests.exports import manual
from tests.solver.fixtures import solved
from tests.stats.ended import MONDAY, account, ended, sql
from tests.stats.simulated import simulate

pytestmark = pytest.mark.django_db(transaction=True)

VIEWS = ["games", "scorecards", "turns", "rolls", "reviews", "decisions", "players"]
VIEWS += ["ratings", "games_under_way"]


def admit():
    call_command("analyst", "Maria", stdout=(output := io.StringIO()))
    return re.search(r"psql '(.*)'", output.getvalue())[1]


@pytest.fixture
def analyst():
    with psycopg.connect(admit(), autocommit=True) as connection:
        yield connection
    call_command("analyst", "maria", "--drop")


def test_the_views_have_the_documented_columns(analyst):
    for view in VIEWS:
        described = analyst.execute(f"SELECT * FROM {view}").description
        public = [name for name in manual.columns(view) if name != "last_seen_on"]
        assert [column.name for column in described] == public


def test_the_views_upcast_old_events_as_python_does(analyst, ada, monkeypatch):
    def tag(fields):
        return {**fields, "entropy": f"{fields['entropy']}+"}

    step = codec.Step(tag, "{data} || jsonb_build_object('entropy', ({data} ->> 'entropy') || '+')")
    game = ada.create()
    with monkeypatch.context() as patch:
        for steps in ([], [step], [step, step]):
            patch.setitem(codec.UPCASTERS, "dice_rolled", steps)
            ada.do(game, "roll", entropy="e")
        ada.do(game, "resign")
        aggregates.drain()
        call_command("migrate", verbosity=0)
        viewed = [text for (text,) in analyst.execute("SELECT entropy FROM rolls ORDER BY seq")]
        rolls = ada.read(f"/games/{game['id']}/events", after=2, limit=3)["results"]
        patch.setitem(codec.UPCASTERS, "dice_rolled", [tag])
        with pytest.raises(TypeError, match="must be a Step"):
            analytics.define_views()
    analytics.define_views()
    assert viewed == [roll["data"]["entropy"] for roll in rolls] == ["e++", "e+", "e"]


def test_a_new_box_gets_a_column_after_the_old_ones(ada, monkeypatch):
    def header():
        return ada.get("/exports/scorecards.csv").text.splitlines()[0].split(",")

    before, yatzy = header(), RULESETS["yatzy"]
    box = replace(yatzy.categories[-1], id="added_box")
    monkeypatch.setitem(RULESETS, "odd", replace(yatzy, id="odd", categories=(box,)))
    with transaction.atomic():
        analytics.define_views()
        assert header() == [*before[:-1], "added_box", "cursor"]
        transaction.set_rollback(True)


def test_the_worked_questions_have_answers(analyst, tables):
    solved(tables)
    simulate(60)
    reviews.review_pending(1)
    answers = [analyst.execute(question).fetchall() for question in manual.QUESTIONS]
    assert len(answers) == 7
    assert all(answers)
    [(thrown, share)] = answers[3]
    assert abs(float(share) - 2 / 7) < 4 * (0.2 / thrown) ** 0.5
    assert answers[5][0][0] == "stops_early"  # as the made-up players do, in their haste


def test_day_7_retention_counts_a_player_once_and_only_on_that_day(analyst):
    for name, days in {"ann": [7, 7], "ben": [0, 6, 8], "cat": [], "dan": [7]}.items():
        Account.objects.filter(id=account(name)).update(created_at=MONDAY)
        for day in days:
            ended(MONDAY + timedelta(days=day), **{name: 100})
    account("too-new")
    assert analyst.execute(manual.QUESTIONS[6]).fetchall() == [(MONDAY.date(), 4, 0.5)]


def test_an_analyst_gets_the_views_that_an_upgrade_adds(analyst, ada):
    sql("DROP VIEW analytics.players")
    call_command("migrate", verbosity=0)
    assert analyst.execute("SELECT username FROM players").fetchall() == [("ada",)]


def test_the_role_can_read_the_views_and_nothing_else(analyst):
    allowed = """
        SELECT nspname || '.' || relname FROM pg_class JOIN pg_namespace n ON n.oid = relnamespace
        WHERE nspname NOT IN ('pg_catalog', 'information_schema')
        AND relkind IN ('r', 'v', 'm', 'p') AND has_table_privilege(pg_class.oid, %s)
    """
    readable = analyst.execute(allowed, ["SELECT"]).fetchall()
    assert sorted(readable) == sorted((f"analytics.{view}",) for view in VIEWS)
    assert analyst.execute(allowed, ["INSERT, UPDATE, DELETE, TRUNCATE"]).fetchall() == []
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        analyst.execute("SELECT email FROM public.accounts_account")


def test_private_and_running_games_are_in_no_view_nor_any_error(analyst, ada):
    public = ended(ann=100)
    ended(ben=200, private=True, ruleset="hizee")
    ada.play_turn(ada.create())
    analyst.execute("SET enable_nestloop = off")  # so that every game's rows are scanned
    for view, condition in [
        # These divide by zero if they are ever tried on the private game's rows.
        ("games", "1 / (events - 33) IS NOT NULL"),
        ("turns", "1 / (points - 200) IS NOT NULL"),
        ("rolls", "1 / (round - 15) IS NOT NULL"),
        ("scorecards", "1 / (total - 200) IS NOT NULL"),
    ]:
        games = f"SELECT DISTINCT game_id::text FROM {view} WHERE {condition}"
        assert analyst.execute(games).fetchall() == [(public,)]


def test_the_view_of_games_under_way_has_only_public_ones(analyst, ada):
    public = ada.create()
    (
        ada.create(visibility="private"),
        ada.post(at(host(ada), "play")),
        ada.do(ada.create(), "resign"),
    )
    assert analyst.execute("SELECT game_id::text FROM games_under_way").fetchall() == [
        (public["id"],)
    ]


def test_a_second_run_changes_the_password(analyst):
    old, new = admit(), admit()
    psycopg.connect(new).close()
    with pytest.raises(psycopg.OperationalError, match="password"):
        psycopg.connect(old)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["rollbook"], "not an analyst's"),
        (["rollbook", "--drop"], "not an analyst's"),
        (["nobody", "--drop"], "no role"),
        (['a"; --'], "a letter"),
        (["pg_maria"], "reserved"),
    ],
)
def test_it_touches_no_other_role(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("analyst", *arguments)
