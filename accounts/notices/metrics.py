from collections.abc import Iterator

from django.utils import timezone
from prometheus_client.metrics_core import GaugeMetricFamily, Metric

from accounts.notices import outbox
from accounts.notices.models import Dispatch
from config.queues.base import MOST_COUNTED


def read() -> Iterator[Metric]:
    counts = GaugeMetricFamily(
        "rollbook_dispatches",
        f"Notices that are yet to reach a push service or the webhook, up to {MOST_COUNTED}.",
        labels=["channel", "state"],
    )
    lag = GaugeMetricFamily(
        "rollbook_dispatch_lag_seconds",
        "How long the dispatch that has been due for longest has waited for its turn.",
        labels=["channel"],
    )
    for channel in Dispatch.Channel:
        queued = Dispatch.objects.filter(channel=channel, next_try_at__isnull=False)
        states = {
            "waiting": queued,
            "failing": queued.filter(failures__gt=0),
            "given_up": Dispatch.objects.filter(channel=channel, next_try_at=None),
        }
        for state, rows in states.items():
            counts.add_metric([channel.value, state], rows[:MOST_COUNTED].count())
        due = outbox.due(channel).order_by("next_try_at").values_list("next_try_at", flat=True)
        since = due.first()
        lag.add_metric([channel.value], (timezone.now() - since).total_seconds() if since else 0)
    yield from (counts, lag)
