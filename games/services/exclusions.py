"""Leave games and players out of boards and stats. Call these functions within a transaction.

The caller keeps its own record of who decided on an exclusion, and why.
"""

from uuid import UUID

from django.dispatch import Signal

from games.changes import GAME_UNVOIDED, GAME_VOIDED, GameChange
from games.models import Exclusion
from games.projections.aggregates import UNRANKINGS
from games.projections.counting.boards import unranked as unranked
from games.projections.game_recounts import RECOUNTS
from games.store import snapshots

# Sent with `game_id`, in the transaction that voids the game or lifts its void.
counting_changed = Signal()
# Sent with `account_id`, in the transaction that unranks the account or ranks it again.
ranking_changed = Signal()


def set_ranked(account_id: UUID, is_ranked: bool) -> None:
    """Take an account off every board, or put it back. The worker updates the boards."""
    Exclusion(account_id, Exclusion.Kind.ACCOUNT, in_force=not is_ranked).save()
    UNRANKINGS.add(account_id)
    ranking_changed.send(None, account_id=account_id)


def set_counted(game_id: UUID, is_counted: bool) -> None:
    """Void a game, or lift its void. If the game has ended, the worker recounts it."""
    snapshots.forget_everywhere(game_id)  # This locks the game, so it cannot end meanwhile.
    Exclusion(game_id, Exclusion.Kind.GAME, in_force=not is_counted).save()
    if stored := snapshots.load(game_id):
        game = stored.game
        if game.is_over:
            RECOUNTS.add(game_id)
        # Readers hear of it once the exports show it. Until then a sealed game stays unknown too.
        change = GAME_UNVOIDED if is_counted else GAME_VOIDED
        change.record(GameChange(game_id), held=game.is_over or game.policy.sealed)
    counting_changed.send(None, game_id=game_id)
