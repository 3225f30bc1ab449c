from collections.abc import Sequence

from games.clubs.brackets import refereeing
from games.engine.milestones import Milestone
from games.models import Delivery
from games.services.following import follow


@follow("brackets", Milestone.ENDED_TOGETHER)
def follow_matches(batch: Sequence[Delivery]) -> None:
    refereeing.queue_brackets_with([delivery.game_id for delivery in batch])
