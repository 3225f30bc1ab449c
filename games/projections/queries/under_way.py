"""Read the export of the games that have not ended."""

from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.db.models import Q
from more_itertools import chunked

from games.engine.terms import Status, Visibility
from games.projections import analytics, listing
from games.projections.queries.selection import Selection
from games.projections.statements import execute
from games.store import replica

NAME = "games_under_way"
GAMES_A_CHUNK = 500


def chunks(selection: Selection) -> Iterator[list[tuple[Any, ...]]]:
    """Yield the selected games in chunks, oldest first. One that ends meanwhile is left out."""
    ids = replica.read(_ids, selection)
    sql = f"""
        SELECT * FROM {analytics.with_private_games(NAME, analytics.types_of(NAME))}
        WHERE game_id = ANY(%s) ORDER BY created_at, game_id
    """
    for batch in chunked(ids, GAMES_A_CHUNK):
        yield replica.read(execute, sql, [batch])


def _ids(selection: Selection) -> list[UUID]:
    games = listing.playable().filter(status__in=[Status.WAITING, Status.ACTIVE])
    if not selection.private or selection.private_of:
        games = games.filter(Q(visibility=Visibility.PUBLIC) | listing.seated(selection.private_of))
    if selection.account_id:
        games = games.filter(listing.seated(selection.account_id))
    wanted = {
        "ruleset": selection.ruleset,
        "loaded_dice": selection.loaded_dice,
        "id__in": selection.game_ids,
    }
    games = games.filter(**{name: value for name, value in wanted.items() if value is not None})
    return list(games.order_by("created_at", "id").values_list("id", flat=True))
