from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.models import LogEntry
from django.contrib.auth.forms import BaseUserCreationForm
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts import names, services
from accounts.admin_rows import AccountRowsAdmin
from accounts.models import Account, Merge
from config.api.problems import Problem


def _free_username(name: str, account: Account | None = None) -> str:
    """Return the name if this account, or a new one, may take it."""
    names.validate_username(name)
    names.validate_new_username(name, account.username if account else None)
    if Account.objects.named(name) not in (None, account):
        raise forms.ValidationError("This username is taken; choose another.")
    return name


class AccountForm(forms.ModelForm[Account]):
    new_username = forms.CharField(required=False, help_text="Leave it empty to keep the name.")
    clear_display_name = forms.BooleanField(required=False)

    def clean_new_username(self) -> str:
        name: str = self.cleaned_data["new_username"]
        return name and _free_username(name, self.instance)


class NewAccountForm(BaseUserCreationForm[Account]):
    class Meta:
        model = Account
        fields = ["username", "email"]
        help_texts = {"email": "Optional. With it, the player can reset a forgotten password."}

    def clean_username(self) -> str:
        return _free_username(self.cleaned_data["username"])

    def clean_email(self) -> str | None:
        email: str | None = self.cleaned_data["email"]
        return email and email.lower()


@admin.register(Account)
class AccountAdmin(admin.ModelAdmin[Account]):
    """The admin page that adds, finds, renames, deletes and deactivates accounts.

    An account's tokens work only while it is active.
    """

    form = AccountForm
    list_display = ["__str__", "display_name", "email", "is_guest", "is_active", "created_at"]
    list_filter = ["is_active", "is_guest", "is_staff"]
    search_fields = ["username_key", "display_name", "email", "=id"]
    ordering = ["-created_at"]
    actions = ["deactivate", "reactivate"]
    readonly_fields = [
        "id",
        "username",
        "display_name",
        "profile",
        "email",
        "email_verified",
        "language",
        "is_guest",
        "is_staff",
        "created_at",
        "deleted_at",
    ]
    fields = [*readonly_fields, "new_username", "clear_display_name", "is_active"]

    @admin.action(description="Deactivate selected accounts", permissions=["change"])
    def deactivate(self, request: HttpRequest, accounts: QuerySet[Account]) -> None:
        chosen = set(accounts.values_list("id", flat=True))
        others = {each for each in chosen if each != request.user.pk}
        for account_id in others:
            self.switch_off(request, account_id)
        self.message_user(request, f"Deactivated: {len(others)}.")
        if others != chosen:
            self.message_user(request, "You cannot deactivate yourself.", messages.WARNING)

    @admin.action(description="Reactivate selected accounts", permissions=["change"])
    def reactivate(self, request: HttpRequest, accounts: QuerySet[Account]) -> None:
        chosen = list(accounts.filter(deleted_at=None).values_list("id", flat=True))
        for account_id in chosen:
            self.switch_on(request, account_id)
        self.message_user(request, f"Reactivated: {len(chosen)}.")

    def switch_off(self, request: HttpRequest, account_id: UUID) -> None:
        services.deactivate(account_id)

    def switch_on(self, request: HttpRequest, account_id: UUID) -> None:
        # Update only this column. Saving the whole row could restore the name of an account that
        # was deleted in the meantime.
        Account.objects.filter(id=account_id, deleted_at=None).update(is_active=True)

    def get_form(
        self, request: HttpRequest, obj: Account | None = None, change: bool = False, **kwargs: Any
    ) -> Any:
        kwargs["form"] = self.form if obj else NewAccountForm
        return super().get_form(request, obj, change, **kwargs)

    def get_fields(self, request: HttpRequest, obj: Account | None = None) -> Any:
        return self.fields if obj else ["username", "email", "password1", "password2"]

    def get_readonly_fields(self, request: HttpRequest, obj: Account | None = None) -> list[str]:
        if obj is None:
            return []
        return [*self.readonly_fields, *(["is_active"] if obj == request.user else [])]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Account], search_term: str
    ) -> tuple[QuerySet[Account], bool]:
        # Fold the term's case in Python, as was done for the stored names and emails. Depending on
        # its locale, Postgres may fold only ASCII letters.
        by_name, _ = super().get_search_results(request, queryset, names.key(search_term))
        by_email, _ = super().get_search_results(request, queryset, search_term.lower())
        return by_name | by_email, False

    def save_model(self, request: HttpRequest, obj: Account, form: Any, change: bool) -> None:
        if not change:
            obj.save()
            return
        if "is_active" in form.changed_data:
            (self.switch_on if obj.is_active else self.switch_off)(request, obj.id)
        if form.cleaned_data["clear_display_name"]:
            Account.objects.filter(id=obj.id).update(display_name=None)
        if name := form.cleaned_data["new_username"]:
            try:
                obj.username = services.update(obj.id, name).username
            except Problem as problem:  # Another request took the name, or deleted the account.
                self.message_user(request, problem.document["detail"], messages.ERROR)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """List only the accounts on the confirmation page, because deleting one does not cascade.

        The account's row stays as a tombstone, and its games stay too.
        """
        chosen = list(objs)
        refused = {str(each) for each in chosen if not self.has_delete_permission(request, each)}
        return [str(each) for each in chosen], {"accounts": len(chosen)}, refused, []

    def delete_model(self, request: HttpRequest, obj: Account) -> None:
        services.delete(obj.id)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Account]) -> None:
        for account in queryset:
            self.delete_model(request, account)

    def log_addition(self, request: HttpRequest, obj: Account, message: object) -> LogEntry:
        return super().log_addition(request, _by_id(obj), message)

    def log_change(self, request: HttpRequest, obj: Account, message: object) -> LogEntry:
        return super().log_change(request, _by_id(obj), message)

    def log_deletions(self, request: HttpRequest, queryset: Iterable[Account]) -> Any:
        return super().log_deletions(request, [_by_id(each) for each in queryset])  # type: ignore[arg-type]

    def has_delete_permission(self, request: HttpRequest, obj: Account | None = None) -> bool:
        is_spared = obj is not None and (obj == request.user or obj.deleted_at is not None)
        return not is_spared and super().has_delete_permission(request, obj)


@admin.register(Merge)
class MergeAdmin(AccountRowsAdmin):
    """The admin page that says which account took over which guest."""

    list_display = ["guest_id", "account", "created_at"]
    fields = ["guest", "account", "created_at"]
    list_select_related = ["account"]
    search_fields = ["guest", "account"]
    ordering = ["-created_at"]


def _by_id(account: Account) -> Account:
    """Return a stand-in for the account that is named by its id, for the admin's log.

    The log would otherwise keep a username after its account is deleted.
    """
    return Account(id=account.id, username=str(account.id))
