"""Give the commands that come from the server itself: clocks, bots, evictions and the like."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from config.sql import OUTAGES
from games.engine.commands import Command
from games.engine.decide import decide
from games.engine.decision import Context, Decision
from games.engine.state import Game
from games.engine.terms import By
from games.models import Game as GameRow
from games.services import blocks
from games.store import appending, snapshots
from games.store.snapshots import Stored

logger = logging.getLogger(__name__)

GAMES_AT_ONCE = 50  # in one transaction, which keeps their rows locked until it commits

# Chooses the next command for a game, or None. It is never shown the game's secret.
Choose = Callable[[Game], Command | None]


def command_each(game_ids: Iterable[UUID], by: By, choose: Choose) -> set[UUID]:
    """Apply `choose`'s commands to each game, and return the ids of the games that changed.

    A game is done when `choose` returns None, or its command causes no event.

    A game that is locked or that fails is skipped, so use this where a later sweep will find the
    game again. Each command is committed by itself.
    """
    moved = set()
    for game_id in game_ids:
        try:
            while _step(snapshots.load(game_id), by, choose):
                moved.add(game_id)
        except appending.Busy:
            continue
        except OUTAGES:
            raise
        except Exception:
            logger.exception("Game %s could not be moved on", game_id)
    return moved


@transaction.atomic
def command_together(game_ids: Iterable[UUID], choose: Callable[[Game], Command]) -> None:
    """Give each game one command, with one commit for all. A game that is locked is skipped."""
    for stored in snapshots.load_many(_lock(game_ids)):
        _step(stored, By.SYSTEM, choose)


def command_unless_locked(game_id: UUID, choose: Choose) -> bool:
    """Give a game commands within a queue's transaction. Return False if the game is locked."""
    if not _lock([game_id]):
        return False
    while _step(snapshots.load(game_id), By.SYSTEM, choose):
        pass
    return True


def separate_before_start(stored: Stored, decision: Decision) -> None:
    """Raise `Conflict` if this decision would start a game across a block.

    One of the two players is withdrawn first, unless one is only now trying to join. The caller
    then checks and decides its command again.
    """
    game = stored.game
    if pairs := blocks.in_the_way(game, decision.game):
        withdrawals = filter(None, (blocks.withdrawal(game, *pair) for pair in pairs))
        # A seated player goes first, since giving up the last held seat would start the game.
        if first := max(withdrawals, key=lambda w: game.has_player(w.account_id), default=None):
            appending.append(stored, _decide(stored, By.SYSTEM, first))
        raise appending.Conflict


def _lock(game_ids: Iterable[UUID]) -> list[UUID]:
    free = GameRow.objects.filter(id__in=game_ids).select_for_update(skip_locked=True)
    return list(free.values_list("id", flat=True))


def _step(stored: Stored | None, by: By, choose: Choose) -> bool:
    """Give one command. Return whether the game changed, by it or by another that came first."""
    command = choose(stored.game) if stored else None
    if stored is None or command is None:
        return False
    decision = _decide(stored, by, command)
    with suppress(appending.Conflict):
        separate_before_start(stored, decision)
        appending.append(stored, decision)
    return bool(decision.events)


def _decide(stored: Stored, by: By, command: Command) -> Decision:
    context = Context(
        now=timezone.now(),
        secret=stored.secret,
        by=by,
        salt=stored.new_salt(),
        full_accounts=snapshots.full_accounts(stored.people),
    )
    return decide(stored.game, command, context)
