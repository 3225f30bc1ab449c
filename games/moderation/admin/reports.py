from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.html import format_html

from accounts.user_content import reportables
from games.moderation import reports
from games.moderation.admin import links
from games.moderation.admin.base import RecordAdmin, staff_id
from games.moderation.models import Report

_DETAILS = (
    "created_at",
    "status",
    "about",
    "reason",
    "note",
    "game",
    "content",
    "reporter",
    "look",
)


@admin.register(Report)
class ReportAdmin(RecordAdmin):
    """Show the queue of reports: open ones first, and of those the oldest."""

    # The list has few columns, so that it fits between the sidebar and the filters on a laptop.
    list_display = ["created_at", "status", "subject", "complaint"]
    list_filter = ["status", "reason"]
    ordering = ["-status", "created_at"]
    fields = [*_DETAILS, "closed_by", "closed_by_key", "closed_at"]
    actions = ["close", "reopen"]

    class Media:
        css = {"all": ["moderation/admin.css"]}

    @admin.display(description="player")
    def subject(self, report: Report) -> str:
        """Name the reported player, above the links for looking into them and acting."""
        return format_html(
            "<div><strong>{}</strong></div><div>{}</div>", self.about(report), self.look(report)
        )

    @admin.display(ordering="reason")
    def complaint(self, report: Report) -> str:
        reporter = links.to_account(report.reporter)
        context = {"report": report, "reporter": reporter, "game": self.game(report)}
        context["content"] = self.content(report)
        return render_to_string("admin/moderation/complaint.html", context)

    def content(self, report: Report) -> str | None:
        kind = reportables().get(report.content_field)
        return links.to_content(kind, report.content_id, report.content_name) if kind else None

    @admin.display(description="look into it")
    def look(self, report: Report) -> str:
        return links.about_player(report.player_id)

    @admin.action(description="Close selected reports", permissions=["act"])
    def close(self, request: HttpRequest, chosen: QuerySet[Report]) -> None:
        count = reports.set_status(chosen, Report.Status.CLOSED, staff_id(request))
        self.message_user(request, f"Closed: {count}.")

    @admin.action(description="Reopen selected reports", permissions=["act"])
    def reopen(self, request: HttpRequest, chosen: QuerySet[Report]) -> None:
        count = reports.set_status(chosen, Report.Status.OPEN, staff_id(request))
        self.message_user(request, f"Reopened: {count}.")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return reports.queue(staff_id(request))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
