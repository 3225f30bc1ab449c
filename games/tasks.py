"""Celery's tasks. `config.celery` says how often each runs."""

from config.sweeps import sweep
from games.projections import aggregates, reviews
from games.services import bots, clocks, evictions, recomputations, solving


@sweep
def drain_outbox() -> None:
    aggregates.drain()
    if recomputations.due().exists():
        recompute.apply_async(expires=5)


@sweep
def recompute() -> None:
    recomputations.run_due()


@sweep
def review_games() -> None:
    reviews.review_pending()


@sweep
def expire_deadlines() -> None:
    if clocks.players_can_move():
        clocks.expire_deadlines()


@sweep
def expire_idle_games() -> None:
    clocks.expire_idle_games()


@sweep
def evict_deleted_accounts() -> None:
    evictions.evict_deleted_accounts()


@sweep
def move_bots() -> None:
    bots.move_bots()


@sweep
def build_tables() -> None:
    solving.build_missing_tables()
