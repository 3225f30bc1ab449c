from collections.abc import Iterator

from prometheus_client.metrics_core import GaugeMetricFamily, Metric

from accounts.webhooks import services
from accounts.webhooks.models import DisabledReason, Webhook


def read() -> Iterator[Metric]:
    counts = GaugeMetricFamily(
        "rollbook_webhooks",
        "Keys' webhooks that work, that are failing, or that were switched off for failing.",
        labels=["state"],
    )
    states = {
        "working": services.enabled().filter(failing_since=None),
        "failing": services.enabled().exclude(failing_since=None),
        "switched_off": Webhook.objects.filter(disabled_reason=DisabledReason.FAILING),
    }
    for state, webhooks in states.items():
        counts.add_metric([state], webhooks.count())
    yield counts
