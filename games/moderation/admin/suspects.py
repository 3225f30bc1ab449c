from itertools import islice
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from accounts.models import Account
from games.moderation import suspects
from games.moderation.admin import links
from games.moderation.models import Suspect

MOST_SHOWN = 200


@admin.register(Suspect)
class SuspectAdmin(admin.ModelAdmin[Suspect]):
    """Show the suspects on one page, which is computed each time that it is opened."""

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.changelist_view)
        return [path("", view, name="moderation_suspect_changelist")]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        found = suspects.find()
        shown = dict(islice(found.items(), MOST_SHOWN))
        fed_by = {who for signs in shown.values() for each in signs for who in each.accomplices}
        accounts = Account.objects.in_bulk([*shown, *fed_by])
        link = {who: links.to_account(account) for who, account in accounts.items()}
        rows = [
            {
                "player": link[who],
                "signs": [(e, links.joined(*(link[a] for a in e.accomplices))) for e in signs],
                "links": links.about_player(who),
            }
            for who, signs in shown.items()
        ]
        page = {"title": "Suspects", "rows": rows, "total": len(found)}
        context = self.admin_site.each_context(request) | page
        return TemplateResponse(request, "admin/moderation/suspects.html", context)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
