"""Admin pages for contests. They never show a secret, and show games only after the close."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from accounts.admin_rows import AccountRowsAdmin, AccountSearchAdmin
from accounts.names import tidy_shown_name
from games.admin import FirstPages
from games.contests import hosting, names
from games.contests.luck import BEYOND_BELIEF
from games.contests.models import Contest, Standing


class ContestForm(forms.ModelForm[Contest]):
    def clean_name(self) -> str:
        name = tidy_shown_name(self.cleaned_data["name"])
        if name != self.instance.name:
            names.validate_new(name, allow_titles=True)
        return name


@admin.register(Contest)
class ContestAdmin(AccountSearchAdmin):
    form = ContestForm
    list_display = ["name", "host", "status", "visibility", "ends_at", "entrants", "standings"]
    list_filter = [("host", admin.EmptyFieldListFilter), ("closed_at", admin.EmptyFieldListFilter)]
    list_select_related = ["host"]
    search_fields = ["name", "=id"]
    search_help_text = "Part of a contest's name, its id, or its host's name or id."
    account_lookup = "host"
    ordering = ["-created_at", "-id"]
    actions = ["close_now"]
    readonly_fields = [
        *("id", "host", "status", "ruleset", "loaded_dice", "games", "guests", "visibility"),
        *("starts_at", "ends_at", "closed_at", "cancelled_at", "entrants", "standings"),
    ]
    fields = ["name", *readonly_fields]

    def standings(self, contest: Contest) -> str:
        page = reverse("admin:contests_standing_changelist", query={"contest": str(contest.id)})
        return format_html('<a href="{}">Standings</a>', page)

    @admin.action(description="Close selected hosted contests now", permissions=["change"])
    def close_now(self, request: HttpRequest, contests: QuerySet[Contest]) -> None:
        stopped = [each for each in contests.filter(day=None) if hosting.stop_now(each)]
        for contest in stopped:
            self.log_change(request, contest, "Closed early.")
        self.message_user(request, f"Closing: {len(stopped)}.")

    def save_model(self, request: HttpRequest, obj: Contest, form: Any, change: bool) -> None:
        obj.save(update_fields=["name"])  # Other fields may have changed since the form loaded.

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


class LuckFilter(admin.SimpleListFilter):
    title = parameter_name = "luck"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("beyond_belief", "Beyond belief")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Standing]) -> QuerySet[Standing]:
        if not self.value():
            return queryset
        return queryset.filter(entry__luck_chance__lte=BEYOND_BELIEF)


@admin.register(Standing)
class StandingAdmin(AccountRowsAdmin):
    list_display = ["contest", "player", "total", "luck", "games"]
    list_display_links = None
    fields = ["contest", "total"]
    list_filter = [LuckFilter]
    list_select_related = ["contest", "account", "entry"]
    paginator = FirstPages

    def get_ordering(self, request: HttpRequest) -> tuple[str]:
        return ("-total",) if "contest" in request.GET else ("-pk",)

    def player(self, standing: Standing) -> str:
        page = reverse("admin:accounts_account_change", args=[standing.account_id])
        return format_html('<a href="{}">{}</a>', page, standing.account)

    def luck(self, standing: Standing) -> str | None:
        entry = standing.entry
        if not entry.luck_chance:
            return None
        turns = f"{entry.lucky_turns} of {entry.rerolled_turns} turns"
        return f"{turns}: 1 in {1 / entry.luck_chance:,.0f}"

    def games(self, standing: Standing) -> str:
        if not standing.contest.closed_at:
            return f"{len(standing.game_ids)}, hidden until the close"
        page = reverse("admin:games_game_changelist")
        links = ((page, game_id, game_id.hex[:8]) for game_id in standing.game_ids)
        return format_html_join(" · ", '<a href="{}?q={}">{}</a>', links)
