"""Bring games' snapshots up to date with the guests who have been merged into accounts."""

from collections.abc import Collection, Sequence
from uuid import UUID

from accounts.models import Merge
from config.sql import lock_rows, prepared
from games import models
from games.engine import heirs
from games.engine.state import Game
from games.store import snapshots
from games.store.rows import as_json, game_row

_UPDATE = """
    UPDATE games_game kept SET (player_ids, invited_ids, turn_account_id, state)
        = (fresh.player_ids, fresh.invited_ids, fresh.turn_account_id, fresh.state)
    FROM json_populate_recordset(NULL::games_game, %s) fresh
    WHERE kept.id = fresh.id AND kept.id = ANY(%s::uuid[]) RETURNING kept.id
"""


def with_heirs(games: Sequence[Game]) -> list[Game]:
    """Note the heirs of their guests in games that were folded from their events."""
    merges = Merge.objects.filter(guest__in={pk for game in games for pk in game.account_ids})
    found = dict(merges.values_list("guest", "account"))
    return [heirs.noted(game, found) for game in games]


def hand_over(game_ids: Collection[UUID]) -> list[Game]:
    """Lock these games, give their guests' places to the heirs, and return them as they were.

    Call this in a transaction. The write also invalidates every process's cached copies.
    """
    lock_rows(models.Game.objects.filter(id__in=game_ids))
    before = snapshots.load_many(game_ids)
    after = with_heirs([stored.recorded for stored in before])
    changed = [new for old, new in zip(before, after, strict=True) if new.heirs != old.game.heirs]
    prepared(_UPDATE, [as_json(list(map(game_row, changed))), [game.id for game in changed]])
    return [stored.game for stored in before]
