"""Send deliveries over HTTP."""

from collections.abc import Callable

from accounts.webhooks import deliveries, endpoints
from config.outgoing import sending


def send_due(is_stopping: Callable[[], bool] = bool) -> None:
    sending.send_due(
        deliveries.take,
        deliveries.settle,
        at_once=deliveries.AT_ONCE,
        is_trusted=endpoints.is_allowed_by_host,
        is_stopping=is_stopping,
    )
