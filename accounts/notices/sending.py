"""Send dispatches over HTTP."""

from collections import Counter
from collections.abc import Callable

from accounts.notices import outbox
from accounts.notices.models import Dispatch
from config.outgoing import sending


def send_due(channel: Dispatch.Channel, is_stopping: Callable[[], bool] = bool) -> None:
    """Send what is due on one channel, and what falls due meanwhile."""
    sending.send_due(
        lambda under_way: outbox.take(channel, Counter(each.service for each in under_way)),
        lambda sent: outbox.settle({dispatch: each.outcome for dispatch, each in sent.items()}),
        at_once=outbox.AT_ONCE,
        is_trusted=lambda url: True,  # The host chose the webhook, and the push services.
        is_stopping=is_stopping,
    )
