from collections.abc import Iterator

from django.db.models import Min
from django.db.models.functions import Coalesce
from django.utils import timezone
from prometheus_client.metrics_core import GaugeMetricFamily, Metric

from games.contests import closing


def read() -> Iterator[Metric]:
    oldest = closing.due().aggregate(at=Min(Coalesce("cancelled_at", "ends_at")))["at"]
    yield GaugeMetricFamily(
        "rollbook_contest_close_lag_seconds",
        "How long the oldest contest that has ended has waited to be closed.",
        (timezone.now() - oldest).total_seconds() if oldest else 0,
    )
