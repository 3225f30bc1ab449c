"""Read what a player's recent games mean for their next quick match."""

from datetime import timedelta
from uuid import UUID

from django.db.models import Q
from django.utils import timezone

from games.engine.terms import Status
from games.models import Game
from games.projections import fast_games, listing
from games.projections.queries.no_shows import no_shows

JUST_PLAYED_WITHIN = timedelta(hours=1)
NO_SHOWS_TO_GO_LAST = 3
NO_SHOWS_WITHIN = timedelta(days=1)


def last_opponents(account_id: UUID) -> list[UUID]:
    """Return the other accounts in the game that the player has just played, if there is one."""
    # A fast game counts before it ends, since a player who resigns leaves it to the others.
    is_just_played = Q(ended_at__isnull=False) | Q(fast_games.IS_FAST, status=Status.ACTIVE)
    games = Game.objects.filter(
        listing.seated(account_id),
        is_just_played,
        player_ids__len__gt=1,
        state__has_key="started_at",
        last_event_at__gte=timezone.now() - JUST_PLAYED_WITHIN,
    )
    players = games.order_by("-last_event_at").values_list("player_ids", flat=True).first()
    return [player for player in players or () if player != account_id]


def goes_last(account_id: UUID) -> bool:
    """Return whether the player has had so many no-shows lately that they are matched last."""
    lately = no_shows().filter(
        account_id=account_id, ended_at__gte=timezone.now() - NO_SHOWS_WITHIN
    )
    return lately.count() >= NO_SHOWS_TO_GO_LAST
