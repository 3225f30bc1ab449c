"""Telling the core what to leave out of its figures. Call these within a transaction.

Why something is left out, and on whose word, is for the caller to keep.
"""

from uuid import UUID

from django.dispatch import Signal

from games.models import Exclusion
from games.projections import catalog
from games.projections.counting.boards import unranked as unranked
from games.store import snapshots

counting_changed = Signal()  # with `game_id`, in the transaction that changes it


def set_ranked(account_id: UUID, is_ranked: bool) -> None:
    """Take an account off every board, or put it back. The worker follows within a second."""
    Exclusion(account_id, Exclusion.Kind.ACCOUNT, in_force=not is_ranked, is_due=True).save()


def set_counted(game_id: UUID, is_counted: bool) -> None:
    """Count a game nowhere, or count it again. Later ratings rest on it, so all is recounted."""
    snapshots.forget_everywhere(game_id)  # which also keeps it from ending meanwhile
    Exclusion(game_id, Exclusion.Kind.GAME, in_force=not is_counted).save()
    if (stored := snapshots.load(game_id)) and stored.game.is_over:
        catalog.invalidate("aggregates")
    counting_changed.send(None, game_id=game_id)
