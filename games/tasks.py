"""The core's Celery tasks. Each is a sweep over whatever is due: see `config.sweeps`."""

from config.celery import env
from config.changes import numbering
from config.queues.transactional import TransactionalQueue
from config.sweeps import every, sweep
from games.projections import aggregates, catalog, game_recounts, reviews
from games.services import (
    attendance,
    bots,
    clocks,
    evictions,
    following,
    invitations,
    merges,
    recomputations,
    solving,
)
from games.services.server import GAMES_AT_ONCE


@every(0.7, when=aggregates.BOARDS.waiting)
def drain_outbox() -> None:
    aggregates.drain()
    numbering.drain()  # This spares each `game.ended` the wait for another sweep.


@every(0.5, when=aggregates.UNRANKINGS.waiting)
def follow_exclusions() -> None:
    aggregates.follow_exclusions()


@every(0.5, when=game_recounts.RECOUNTS.waiting)
def recount_games() -> None:
    game_recounts.drain()


@every(0.5, when=merges.MERGES.waiting)
def move_merged_games() -> None:
    merges.drain()


@every(1, when=(recomputations.RECOMPUTATIONS.waiting, catalog.stale))
def recompute() -> None:
    recomputations.run_due()


@every(3600)
def clear_old_recomputations() -> None:
    recomputations.clear_old()


@every(2, when=reviews.of_built_ins)
def review_games() -> None:
    reviews.review_pending()


@every(0.2, when=clocks.overdue)
def expire_deadlines() -> None:
    if clocks.players_can_move():
        clocks.expire_deadlines()


@every(60)
def expire_idle_games() -> None:
    clocks.expire_idle_games()


@every(0.5, when=(evictions.CLOSED_ACCOUNTS.waiting, evictions.EVICTIONS.waiting))
def evict_deleted_accounts() -> None:
    """Banned accounts are evicted here too."""
    evictions.evict_closed_accounts()


@every(0.5, when=invitations.SEPARATIONS.waiting)
def separate_blocked_players() -> None:
    invitations.SEPARATIONS.drain(GAMES_AT_ONCE)


@every(0.2, when=(attendance.CHECKS.waiting, attendance.CANCELLATIONS.waiting))
def cancel_unattended_lobbies() -> None:
    attendance.CHECKS.drain(GAMES_AT_ONCE)
    attendance.CANCELLATIONS.drain(GAMES_AT_ONCE)


@every(0.2, when=bots.on_turn)
def move_bots() -> None:
    bots.move_bots()


@(every(15, queue="solver") if env.build_tables else sweep)
def build_tables() -> None:
    solving.build_missing_tables()


def _declare_sweep(follower: TransactionalQueue) -> None:
    """Declare the sweep that drains one `@follow` queue, so that no queue waits for another."""

    def deliver() -> None:
        follower.drain(following.BATCH)

    deliver.__name__ = f"deliver_to_{follower.name}"
    every(0.2, when=follower.waiting)(deliver)


for _follower in following.FOLLOWERS:
    _declare_sweep(_follower)
