"""The admin's one page for all the queues."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from config.logs import hide_private_ids
from config.models import Job
from config.queues.base import Queue
from config.queues.metrics import all_queues

ERRORS_SHOWN = 5  # for each queue


@admin.register(Job)
class QueuesAdmin(admin.ModelAdmin[Job]):
    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.changelist_view)
        return [path("", view, name="config_job_changelist")]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        may_retry = self.has_change_permission(request)
        if not (may_retry if request.method == "POST" else self.has_view_permission(request)):
            raise PermissionDenied
        if request.method == "POST":
            chosen = [queue for queue in all_queues() if queue.name == request.POST.get("queue")]
            retried = sum(queue.try_again(queue.set_aside()) for queue in chosen)
            self.message_user(request, f"Queued again: {retried}.")
            return HttpResponseRedirect(request.path)
        queues = [
            {"name": queue.name, "errors": _commonest_errors(queue), **queue.counts()}
            for queue in all_queues()
        ]
        page = {"title": "Queues", "queues": queues, "may_retry": may_retry}
        context = self.admin_site.each_context(request) | page
        return TemplateResponse(request, "admin/config/queues.html", context)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


def _commonest_errors(queue: Queue) -> list[tuple[str, int]]:
    errors = queue.set_aside().values_list("error").annotate(rows=Count("*")).order_by("-rows")
    return [(hide_private_ids(error), rows) for error, rows in errors[:ERRORS_SHOWN]]
