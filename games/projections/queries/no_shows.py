"""Find no-shows: the games against another account that a player left without ever rolling.

They are read from the scorecards, so a void or a rebuild needs nothing more to keep them right.
"""

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.engine.terms import SeatKind
from games.models import Game, Scorecard
from games.models.exclusions import voided_games


def no_shows() -> QuerySet[Scorecard]:
    """Return the card of each no-show."""
    accounts = Scorecard.objects.filter(kind=SeatKind.ACCOUNT)
    opponents = accounts.filter(position=OuterRef("position")).exclude(seat=OuterRef("seat"))
    # A card is also uncounted if its whole game is, so those games have to be left out.
    voided = voided_games().filter(subject_id=OuterRef("game_id"))
    never_counts = Game.objects.filter(
        id=OuterRef("game_id"), state__contains={"recorded_policy": {"counts": False}}
    )
    unrolled = accounts.filter(
        Exists(opponents), ~Exists(voided), ~Exists(never_counts), counted=False, resigned=True
    )
    # Someone whose opponents all left before their first turn has kept nobody waiting.
    return unrolled.exclude(Q(rank=1, boxes={}))
