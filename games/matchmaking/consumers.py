from collections.abc import Sequence

from games.engine.milestones import Milestone
from games.matchmaking.models import Ticket
from games.models import Delivery
from games.projections import fast_games
from games.services import reading
from games.services.following import follow


@follow("tickets", Milestone.STARTED_FAST)
def withdraw_tickets(batch: Sequence[Delivery]) -> None:
    """Withdraw the tickets that were waiting when their players started a fast game."""
    games = reading.load_many(each.game_id for each in batch)
    started_at = fast_games.starts_of(stored.game for stored in games)
    theirs = Ticket.objects.filter(account__in=started_at, game_id=None)
    earlier = [each.pk for each in theirs if each.created_at < started_at[each.account_id]]
    theirs.filter(id__in=earlier).delete()
