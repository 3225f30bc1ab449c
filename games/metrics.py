"""Metrics that are read from the database when Prometheus asks."""

from collections.abc import Iterator

from django.db.models import Max
from django.utils import timezone
from prometheus_client.metrics_core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from config.metrics import DATABASE_READERS
from config.postgres import disk
from config.queues.base import POSTPONED
from config.sql import OUTAGES
from games.models import Event, Uptime
from games.projections.aggregates import BOARDS


class StoreCollector(Collector):
    def collect(self) -> Iterator[Metric]:
        try:
            metrics = list(self._read())
        except OUTAGES:  # the other metrics matter most just then
            metrics = []
        yield GaugeMetricFamily("rollbook_database_up", "Whether Postgres answers.", bool(metrics))
        yield from metrics

    def _read(self) -> Iterator[Metric]:
        # The highest id, since counting rows takes longer with every event.
        events = Event.objects.aggregate(last=Max("id"))["last"] or 0
        yield CounterMetricFamily("rollbook_events", "Events stored, by all processes.", events)
        yield GaugeMetricFamily(
            "rollbook_database_disk_full", "Whether Postgres is out of disk space.", disk.is_full()
        )
        for seen_at in Uptime.objects.values_list("seen_at", flat=True):
            yield GaugeMetricFamily(
                "rollbook_heartbeat_age_seconds",
                "How long ago a web process last could store moves. Past 3, turn clocks wait.",
                (timezone.now() - seen_at).total_seconds(),
            )
        oldest = BOARDS.queue().filter(error__in=["", POSTPONED]).first()
        yield GaugeMetricFamily(
            "rollbook_outbox_age_seconds",
            "How long the oldest ended game has waited to be counted.",
            (timezone.now() - oldest.ended_at).total_seconds() if oldest else 0,
        )
        yield GaugeMetricFamily(
            "rollbook_outbox_set_aside",
            "Ended games that could not be counted.",
            BOARDS.set_aside().count(),
        )
        for read in DATABASE_READERS:
            yield from read()
