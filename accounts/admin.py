from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.models import Account


@admin.register(Account)
class AccountAdmin(admin.ModelAdmin[Account]):
    """Find accounts, and switch them off or on. Their tokens work only while they are active."""

    list_display = ["__str__", "email", "is_guest", "is_active", "created_at"]
    list_filter = ["is_active", "is_guest", "is_staff"]
    search_fields = ["username_key", "email", "=id"]
    ordering = ["-created_at"]
    actions = ["deactivate", "reactivate"]
    readonly_fields = [
        "id",
        "username",
        "email",
        "is_guest",
        "is_staff",
        "created_at",
        "deleted_at",
    ]
    fields = [*readonly_fields, "is_active"]

    @admin.action(description="Deactivate selected accounts", permissions=["change"])
    def deactivate(self, request: HttpRequest, accounts: QuerySet[Account]) -> None:
        self.message_user(request, f"Deactivated: {accounts.update(is_active=False)}.")

    @admin.action(description="Reactivate selected accounts", permissions=["change"])
    def reactivate(self, request: HttpRequest, accounts: QuerySet[Account]) -> None:
        count = accounts.filter(deleted_at=None).update(is_active=True)
        self.message_user(request, f"Reactivated: {count}.")

    def save_model(self, request: HttpRequest, obj: Account, form: object, change: bool) -> None:
        # Only this column: a whole row could write back a name that was deleted meanwhile.
        Account.objects.filter(id=obj.id, deleted_at=None).update(is_active=obj.is_active)

    def log_change(self, request: HttpRequest, obj: Account, message: object) -> LogEntry:
        # By id, since the admin's log would keep a name after its account is deleted.
        return super().log_change(request, Account(id=obj.id, username=str(obj.id)), message)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Account | None = None) -> bool:
        return False
