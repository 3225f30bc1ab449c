"""Following games, from an app's `consumers.py`."""

from collections.abc import Callable, Sequence
from functools import partial

from config.queues.transactional import TransactionalQueue
from config.sql import take_turn
from games.engine.milestones import Milestone
from games.models import Delivery
from games.store import appending

BATCH = 200

FOLLOWERS: list[TransactionalQueue] = []

Handler = Callable[[Sequence[Delivery]], None]


def follow(name: str, *milestones: Milestone) -> Callable[[Handler], TransactionalQueue]:
    """Have a worker give this function every such milestone from now on, oldest first.

    What it writes commits with the batch, and so happens once. It must do nothing else, such as
    sending: a batch that fails is tried again in parts.
    """

    def declare(handler: Handler) -> TransactionalQueue:
        def handle(batch: Sequence[Delivery]) -> None:
            handler(batch)
            Delivery.objects.filter(id__in=[each.id for each in batch]).delete()

        for milestone in milestones:
            appending.FOLLOWED[milestone].append(name)
        queue = Delivery.objects.filter(consumer=name).order_by("id").all
        FOLLOWERS.append(
            TransactionalQueue(name, queue, handle, partial(take_turn, f"consumer {name}"))
        )
        return FOLLOWERS[-1]

    return declare
