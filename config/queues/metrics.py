from collections.abc import Iterator

from django.utils.module_loading import autodiscover_modules
from prometheus_client.metrics_core import GaugeMetricFamily, Metric

from config.queues.base import MOST_COUNTED, QUEUES, Queue
from config.queues.transactional import TRANSACTIONAL_QUEUES


def all_queues() -> list[Queue]:
    autodiscover_modules("tasks")  # every queue has a sweep there, so this creates them all
    return [queue for _, queue in sorted(QUEUES.items())]


def read() -> Iterator[Metric]:
    about = f"Rows of a queue in each state, counted up to {MOST_COUNTED}."
    rows = GaugeMetricFamily("rollbook_queue_rows", about, labels=["queue", "state"])
    # Dashboards made for release 1.1.0 know these two, which cover the transactional queues.
    older = {
        state: GaugeMetricFamily(f"rollbook_consumer_{state}", about, labels=["consumer"])
        for state in ("waiting", "set_aside")
    }
    for queue in all_queues():
        for state, count in queue.counts().items():
            rows.add_metric([queue.name, state], count)
            if state in older and queue.name in TRANSACTIONAL_QUEUES:
                older[state].add_metric([queue.name], count)
    yield rows
    yield from older.values()
