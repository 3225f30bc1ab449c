"""The core's own consumers of milestones."""

from collections.abc import Sequence

from games.engine.milestones import Milestone
from games.models import Delivery
from games.services import attendance, reading
from games.services.following import follow


@follow("attendance", Milestone.OPENED_WHILE_PRESENT, Milestone.STARTED_FAST)
def follow_attendance(batch: Sequence[Delivery]) -> None:
    opened = [each.game_id for each in batch if each.milestone == Milestone.OPENED_WHILE_PRESENT]
    started = [each.game_id for each in batch if each.milestone == Milestone.STARTED_FAST]
    attendance.watch(opened)
    attendance.cancel_earlier_lobbies([stored.game for stored in reading.load_many(started)])
