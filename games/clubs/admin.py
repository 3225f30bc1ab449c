"""Admin pages for clubs. Staff can change any name in one, or delete it, but never see its code."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin
from django.db import transaction
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html_join

from accounts.admin_rows import AccountSearchAdmin
from accounts.names import tidy_shown_name, validate_shown_name
from games.clubs import access, founding, names
from games.clubs.models import Bracket, Club, Member, Season


class NameForm(forms.ModelForm[Any]):
    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"] and tidy_shown_name(self.cleaned_data["name"])
        if name != self.instance.name:
            validate_shown_name(name, allow_titles=True)
        return name


class NameAdmin(admin.ModelAdmin[Any]):
    """A page on which only texts can change."""

    form = NameForm
    show_full_result_count = False

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        club_id = obj.pk if isinstance(obj, Club) else obj.club_id
        access.lock([club_id])
        obj.save(update_fields=form.changed_data)  # Others may have changed since the form loaded.
        names.forget_answers(club_id, obj.pk)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


@admin.register(Club)
class ClubAdmin(NameAdmin, AccountSearchAdmin):
    list_display = ["name", "visibility", "created_at", "contents"]
    list_filter = ["visibility"]
    search_fields = ["name", "=id"]
    search_help_text = "Part of a club's name, its id, or a member's username or account id."
    account_lookup = "members__account"
    ordering = ["-created_at", "-id"]
    readonly_fields = ["id", "visibility", "members_keep_score", "created_at", "contents"]
    fields = ["name", "description", *readonly_fields]

    def contents(self, club: Club) -> str:
        links = (
            (reverse(f"admin:clubs_{part}_changelist", query={"club": str(club.id)}), label)
            for part, label in (
                ("member", "Members"),
                ("season", "Seasons"),
                ("bracket", "Brackets"),
            )
        )
        return format_html_join(" · ", '<a href="{}">{}</a>', links)

    def get_deleted_objects(self, objs: Iterable[Club], request: HttpRequest) -> Any:
        """List only the clubs, since Django would list every one of their results."""
        listed = [str(club) for club in objs]
        return listed, {"clubs": len(listed)}, set(), []

    def delete_model(self, request: HttpRequest, obj: Club) -> None:
        self.delete_queryset(request, Club.objects.filter(id=obj.id))

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Club]) -> None:
        access.lock(queryset.values_list("id", flat=True))
        for club in queryset.all():
            founding.delete(club)


class PartAdmin(NameAdmin):
    list_select_related = ["club"]
    search_fields = ["name", "=id"]

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


@admin.register(Member)
class MemberAdmin(PartAdmin):
    readonly_fields = ["club", "account", "role", "joined_at", "left_at"]
    list_display = ["id", "name", *readonly_fields]
    list_select_related = ["club", "account"]
    fields = ["name", *readonly_fields]


@admin.register(Season)
class SeasonAdmin(PartAdmin):
    readonly_fields = ["club", "starts_at", "ends_at", "ruleset"]
    list_display = ["name", *readonly_fields]
    fields = ["name", *readonly_fields]


@admin.register(Bracket)
class BracketAdmin(PartAdmin):
    readonly_fields = ["club", "ruleset", "real_dice", "created_at", "winner_seed"]
    list_display = ["name", *readonly_fields]
    fields = ["name", *readonly_fields]
