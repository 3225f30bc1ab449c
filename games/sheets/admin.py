"""Admin pages for sheets. Staff can read one, erase its names and note, or delete it."""

from typing import Any

from django.contrib import admin
from django.db import transaction
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join

from accounts.admin_rows import AccountRowsAdmin
from accounts.models import Account
from config.sql import lock_rows
from games.admin import FirstPages
from games.sheets import models, reading, writing
from games.sheets.writing import Author


@admin.register(models.Sheet)
class SheetAdmin(AccountRowsAdmin):
    list_display = ["id", "owner", "ruleset", "status", "played_at", "totals"]
    list_select_related = ["owner"]
    search_fields = ["owner"]
    search_help_text = "The owner's username, or their account's id."
    ordering = ["-created_at", "-id"]
    paginator = FirstPages
    actions = ["erase_text"]
    fields = ["id", "owner", "ruleset", "status", "played_at", "note", "scores", "version"]

    @admin.display(description="Players")
    def scores(self, sheet: models.Sheet) -> str:
        [stored] = reading.load_many([sheet.id])
        lines = zip((each.shown_name for each in stored.players), stored.state.totals, strict=True)
        return format_html_join("", "<div>{}: {}</div>", lines)

    @admin.action(
        description="Erase the names and notes of selected sheets", permissions=["delete"]
    )
    @transaction.atomic
    def erase_text(self, request: HttpRequest, sheets: QuerySet[models.Sheet]) -> None:
        ids = list(sheets.values_list("id", flat=True))
        lock_rows(Account.objects.filter(id__in=sheets.values("owner")))  # Accounts come first.
        writing.note_edit(ids, ("note", "players"), Author())
        models.Sheet.objects.filter(id__in=ids).update(note="", imported_as=None)
        models.Player.objects.filter(sheet__in=ids).update(name="", former_account=None)
        for sheet in sheets:
            self.log_change(request, sheet, "Erased the names and the note.")
        self.message_user(request, f"Erased: {len(ids)}.")

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return admin.ModelAdmin.has_delete_permission(self, request, obj)

    def delete_model(self, request: HttpRequest, obj: models.Sheet) -> None:
        self.delete_queryset(request, models.Sheet.objects.filter(id=obj.id))

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        writing.delete(queryset)
