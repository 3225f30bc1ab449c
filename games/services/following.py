"""Let a feature react to what happens in games. Use this from the app's `consumers.py`."""

from collections.abc import Callable, Sequence
from functools import partial

from config.queues.transactional import Skipped, TransactionalQueue
from config.sql import take_turn
from games.engine.milestones import Milestone
from games.models import Delivery
from games.store import appending

BATCH = 200

FOLLOWERS: list[TransactionalQueue] = []

Handler = Callable[[Sequence[Delivery]], None]


def follow(name: str, *milestones: Milestone) -> Callable[[Handler], TransactionalQueue]:
    """Decorate a function that a worker will call with each new milestone of these kinds.

    The function gets batches of `Delivery` rows, oldest first. What it writes commits with the
    batch, so it happens exactly once. It must have no effect outside Postgres, because a batch that
    fails is rolled back and tried again in parts.
    """

    def declare(handler: Handler) -> TransactionalQueue:
        def handle(batch: Sequence[Delivery]) -> Skipped:
            # A game's milestones stay in order, so those behind a postponed one wait with it.
            earlier = queue().filter(id__lt=batch[-1].id, failures=0)
            earlier = earlier.exclude(id__in=[each.id for each in batch])
            # Read the newest first, so that the dict keeps each game's oldest id.
            first = dict(earlier.reverse().values_list("game_id", "id"))
            behind = Skipped(each for each in batch if first.get(each.game_id, each.id) < each.id)
            if ready := [each for each in batch if each not in behind]:
                handler(ready)
                Delivery.objects.filter(id__in=[each.id for each in ready]).delete()
            return behind

        for milestone in milestones:
            appending.FOLLOWED[milestone].append(name)
        queue = Delivery.objects.filter(consumer=name).order_by("id").all
        FOLLOWERS.append(
            TransactionalQueue(name, queue, handle, partial(take_turn, f"consumer {name}"))
        )
        return FOLLOWERS[-1]

    return declare
