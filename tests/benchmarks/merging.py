"""How soon a merged guest's 500 games show as the account's."""

import time

from tests.benchmarks.bench import REVIEW, default_stack, report, settle, shell
from tests.stack import eventually

GUESTS_GAMES, OWN_GAMES = 500, 100
MOST_PLAYED = 2000  # The site's other games are copies of these.

PLAY = """
from datetime import timedelta
from uuid import UUID
from django.utils import timezone
from games.projections import aggregates
from games.services.creation import store_whole
from games.simulation.playing import SimulatedPlayer, Sitting, play

player, now = SimulatedPlayer(UUID("{id}"), "AB", haste=0.3), timezone.now()
days = [now - timedelta(hours=4 * n) for n in range({games}, 0, -1)]
store_whole([play(Sitting([player], at, player.id.int + n)) for n, at in enumerate(days)])
aggregates.drain()
"""
# Each copy has games and players of its own. It has no events, which a merge reads only by key.
COPY = """
    INSERT INTO {table} SELECT copy.* FROM {table} kept, generate_series(1, {copies}) n,
    jsonb_populate_record(kept, jsonb_build_object({changes})) copy WHERE {chosen}
"""
ID, GAME = "'id', md5(kept.id::text || n)", "'game_id', md5(kept.game_id::text || n)"
PLAYER = "'account_id', md5(kept.account_id::text || n)"
SIMULATED = "kept.account_id IN (SELECT id FROM accounts_account WHERE is_simulated)"


def main(games):
    with default_stack() as stack:
        if games:
            stack.run(
                "simulate", f"--games={min(games, MOST_PLAYED)}", "--seed=1"
            ).check_returncode()
        settle(stack)
        played = stored(stack)
        guest, account = stack.api().as_guest(), stack.api().sign_up()
        for client, count in [(guest, GUESTS_GAMES), (account, OWN_GAMES)]:
            shell(stack, PLAY.format(id=client.account["id"], games=count))
        shell(stack, REVIEW)
        multiply(stack, played, copies=-(-games // MOST_PLAYED) - 1)
        settle(stack)
        expected = cards(guest) + cards(account)

        started = time.perf_counter()
        assert account.post("/me/merge", {"guest_token": guest.token}).status_code == 204
        report("the request", f"{time.perf_counter() - started:.2f} s")
        eventually(lambda: cards(account) == expected, 600)
        seconds = time.perf_counter() - started
        figure = f"{seconds:.1f} s at {stored(stack):,} games"
        report(f"{GUESTS_GAMES} games show in the stats", figure, "10 s", seconds <= 10)


def stored(stack):
    [(count,)] = stack.sql("SELECT count(*) FROM games_outbox")
    return count


def cards(client):
    return sum(row["games"] for row in client.read("/players/me/stats")["results"])


def multiply(stack, played, copies):
    """Copy the first `played` games and their players, in the tables that a merge searches."""
    position = f"'position', kept.position + n * {stored(stack)}"
    early = f"kept.position <= {played}"
    for table, changes, chosen in [
        (
            "games_game",
            f"{ID}, 'rematch_of', NULL",
            f"kept.id IN (SELECT game_id FROM games_outbox WHERE position <= {played})",
        ),
        ("games_scorecard", f"{GAME}, {PLAYER}, {position}", early),
        ("games_outbox", f"{GAME}, {position}, 'id', -(kept.id * 10000 + n)", early),
        ("games_career", PLAYER, SIMULATED),
        ("games_standing", PLAYER, SIMULATED),
    ]:
        stack.sql(COPY.format(table=table, copies=copies, changes=changes, chosen=chosen))
