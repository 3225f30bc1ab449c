from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from accounts.keys import services
from accounts.keys.models import ApiKey
from config.api.scopes import KeyScope

SCOPES = {
    KeyScope.READ: "Read every game and export, private ones too, and the change log.",
    KeyScope.PLAYERS: "Sign players in, create games, set metadata, export and delete accounts.",
    KeyScope.WEBHOOKS: "Manage webhooks. This needs read too.",
    KeyScope.RULESETS: "Manage rulesets, as staff do.",
    KeyScope.MODERATE: "Handle reports and sanctions, as staff do.",
    KeyScope.TEST: "Script the dice of a new game. This needs players too.",
}


class NewKeyForm(forms.Form):
    name = forms.CharField(help_text="What the key is for, such as game-server.")
    scopes = forms.MultipleChoiceField(
        choices=[(scope.value, f"{scope}: {text}") for scope, text in SCOPES.items()],
        widget=forms.CheckboxSelectMultiple,
    )


@admin.register(ApiKey)
class ApiKeyAdmin(admin.ModelAdmin[ApiKey]):
    """The admin page that creates and revokes keys. A key is never changed or deleted."""

    list_display = fields = ("name", "scopes", "created_at", "last_used_at", "revoked_at")
    list_filter = [("revoked_at", admin.EmptyFieldListFilter)]
    ordering = ["-created_at"]
    actions = ["revoke"]

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        """Show the new key in the answer itself. A message would be stored in a cookie."""
        if not self.has_add_permission(request):
            raise PermissionDenied
        form, secret = NewKeyForm(request.POST if request.method == "POST" else None), None
        if form.is_valid():
            try:
                key, secret = services.create(**form.cleaned_data)
                self.log_addition(request, key, [{"added": {}}])
            except ValidationError as error:
                form.add_error(None, error)
        page = {"title": "Add key", "opts": self.opts, "form": form, "secret": secret}
        context = self.admin_site.each_context(request) | page
        return TemplateResponse(request, "admin/keys/new_key.html", context)

    @admin.action(description="Revoke selected keys", permissions=["revoke"])
    def revoke(self, request: HttpRequest, keys: QuerySet[ApiKey]) -> None:
        revoked = [key for key in keys if services.revoke(key.id)]
        for key in revoked:
            self.log_change(request, key, "Revoked.")
        self.message_user(request, f"Revoked: {len(revoked)}.")

    def has_revoke_permission(self, request: HttpRequest) -> bool:
        return super().has_change_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: ApiKey | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: ApiKey | None = None) -> bool:
        return False
