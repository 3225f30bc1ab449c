"""Prometheus metrics, summed over the processes of one web server."""

import os
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

import psutil
from django.http import HttpRequest
from prometheus_client import REGISTRY, CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.metrics_core import Metric
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead

# Collectors that read the database when scraped, so every server reports the same values.
DATABASE_REGISTRY = CollectorRegistry()
# Features' metric readers, which are called only if the database is reachable.
DATABASE_READERS: list[Callable[[], Iterable[Metric]]] = []

_METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"})
_REQUESTS = Counter("rollbook_requests", "Requests answered.", ["route", "method", "status"])
_LATENCY = Histogram(
    "rollbook_request_duration_seconds",
    "Time to produce an answer, or the start of a streamed one.",
    ["route"],
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)


def count_request(request: HttpRequest, status: int, seconds: float) -> None:
    route = f"/{request.resolver_match.route}" if request.resolver_match else "other"
    method = request.method if request.method in _METHODS else "other"
    requests, latency = _series(route, method, status)
    requests.inc()
    latency.observe(seconds)


def exposition() -> bytes:
    registry = REGISTRY
    if folder := os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
        for file in Path(folder).glob("gauge_live*.db"):
            pid = int(file.stem.rpartition("_")[2])
            # The process was killed before it could remove its gauges.
            if not psutil.pid_exists(pid):
                mark_process_dead(pid)
        registry = CollectorRegistry()
        MultiProcessCollector(registry)
    return generate_latest(registry) + generate_latest(DATABASE_REGISTRY)


@cache
def _series(route: str, method: str, status: int) -> tuple[Counter, Histogram]:
    return _REQUESTS.labels(route, method, status), _LATENCY.labels(route)
