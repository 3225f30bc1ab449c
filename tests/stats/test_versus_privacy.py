"""What others may learn from the record between two players."""

from datetime import timedelta

from tests.stats.ended import MONDAY, ended


def versus(api, path="/players/ada/versus/bob"):
    rows = api.read(path)["results"]
    return [(row["games"], row["average"], row["last_played_at"][:10]) for row in rows]


def test_only_the_two_players_see_their_private_games(ada, bob, cy, anyone):
    ended(MONDAY, ada=100, bob=50)
    ended(MONDAY + timedelta(days=1), ada=200, bob=50, private=True)
    assert versus(ada) == versus(bob) == [(2, 150, "2026-01-06")]
    assert versus(cy) == versus(anyone) == [(1, 100, "2026-01-05")]


def test_a_record_of_only_private_games_is_not_even_listed(ada, bob, anyone):
    ended(ada=200, bob=50, private=True)
    assert versus(anyone, f"/players/{bob.account['id']}/versus/ada") == []
    assert len(versus(bob, "/players/me/versus/ada")) == 1
