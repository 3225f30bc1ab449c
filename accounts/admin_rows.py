"""Base admin classes for lists that are read-only, or are searched by account."""

from typing import Any

from django.contrib import admin
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest

from accounts.models import Account


class ViewOnlyAdmin(admin.ModelAdmin[Any]):
    """Rows that nobody can add, change or delete in the admin."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


class AccountSearchAdmin(admin.ModelAdmin[Any]):
    """A list whose search also finds an account's rows, by its username or id."""

    account_lookup: str  # the path from a row to its accounts, as `filter` takes it

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        found, _ = super().get_search_results(request, queryset, search_term)
        if account := search_term and Account.objects.named(search_term):
            # A join would list a row once for each of its accounts.
            found |= queryset.filter(pk__in=queryset.filter(**{self.account_lookup: account}))
        return found, False


class AccountRowsAdmin(ViewOnlyAdmin):
    """A read-only list that is searched by account.

    `search_fields` names foreign keys to accounts.
    """

    search_fields = ["account"]
    search_help_text = "A username, or an account's id."
    show_full_result_count = False

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if not search_term:
            return queryset, False
        if account := Account.objects.named(search_term):
            anywhere = dict.fromkeys(self.search_fields, account)
            return queryset.filter(Q(**anywhere, _connector=Q.OR)), False
        return queryset.none(), False
