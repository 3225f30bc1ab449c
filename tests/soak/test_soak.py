"""A short soak, and then damage of each kind, to show that its checks can fail."""

import pytest

from tests.soak import checks, club, studio
from tests.soak.site import running_site

pytestmark = pytest.mark.slow

A_ROLL = "SELECT max(id) FROM games_event WHERE type = 'dice_rolled' AND by = 'player'"
A_MERGED_GUEST = "(SELECT guest_id FROM accounts_merge LIMIT 1)"
A_NOTICE = """
    INSERT INTO notices_notice (account_id, kind, at, read, game_id, game_version)
    SELECT account_id, kind, at, read, game_id, game_version FROM notices_notice
    WHERE kind = 'your_turn' LIMIT 1
"""


@pytest.fixture(scope="module")
def soaked(tables):
    with running_site(1, tables.directory) as site:
        yield site, site.soak(12)


def test_nothing_is_lost_doubled_or_left_undone(soaked):
    site, found = soaked
    assert found == []
    witnessed = {what for (what,) in site.stack.sql("SELECT what FROM soak_witness")}
    assert witnessed == {"match", "close"}


@pytest.mark.parametrize(
    ("damage", "check", "finding"),
    [
        (A_NOTICE, checks.notices, "a notice was not delivered"),
        (A_NOTICE, checks.tables, "a notice was written twice"),
        ("UPDATE notices_notice SET game_version = 0", checks.tables, "nobody was told of a turn"),
        ("INSERT INTO soak_witness TABLE soak_witness", checks.tables, "was matched twice"),
        ("DELETE FROM soak_witness", checks.tables, "a contest did not close once"),
        ("UPDATE games_scorecard SET total = total + 1", checks.rebuild, "disagrees"),
        (f"DELETE FROM games_event WHERE id = ({A_ROLL})", checks.moves, "a move was lost"),
        ("DELETE FROM sheets_event WHERE seq = 1", club.sheets, "an entry was lost"),
        ("DELETE FROM clubs_result", club.records, "a result was lost"),
        ("DELETE FROM games_outbox", studio.changes, "a change was missed or repeated"),
        (f"UPDATE games_scorecard SET account_id = {A_MERGED_GUEST}", studio.games, "merged guest"),
    ],
    ids=range(11),
)
def test_damage_is_found(soaked, damage, check, finding):
    site, _ = soaked
    site.stack.sql(f"SET session_replication_role = replica; {damage}")  # past the log's guard
    assert any(finding in each for each in check(site))
