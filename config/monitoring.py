"""The routes that load balancers and Prometheus call."""

from django.conf import settings
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from prometheus_client import CONTENT_TYPE_LATEST

from config.api.problems import Problem, not_found
from config.metrics import exposition
from config.postgres import disk
from config.sql import prepared

_migrated = False


@csrf_exempt
def healthz(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"status": "alive"})


@csrf_exempt
def readyz(request: HttpRequest) -> HttpResponse:
    global _migrated
    if prepared("SELECT current_setting('transaction_read_only')", []) == [("on",)]:
        connection.close()  # A new connection may reach the new primary.
        raise OperationalError("PostgreSQL is read-only")
    if disk.is_full():
        detail = _("The database's disk is full, so moves cannot be stored.")
        return Problem(503, "database_unavailable", detail, retry_after=5).response()
    if not _migrated:
        executor = MigrationExecutor(connection)
        _migrated = not executor.migration_plan(executor.loader.graph.leaf_nodes())
    if not _migrated:
        detail = _("The database has migrations to apply: run `rollbook migrate`.")
        return Problem(503, "not_migrated", detail, retry_after=5).response()
    return JsonResponse({"status": "ready"})


@csrf_exempt
def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        return not_found(_("Metrics are off until ROLLBOOK_METRICS_TOKEN is set.")).response()
    sent = request.headers.get("Authorization", "")
    if not constant_time_compare(sent, f"Bearer {settings.METRICS_TOKEN}"):
        detail = _("Send ROLLBOOK_METRICS_TOKEN as a bearer token.")
        return Problem(401, "not_authenticated", detail).response()
    return HttpResponse(exposition(), content_type=CONTENT_TYPE_LATEST)
