from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest
from rest_framework.serializers import ValidationError

from accounts.admin_rows import AccountSearchAdmin, ViewOnlyAdmin
from config.api.errors import field_errors
from games.house_rules import services
from games.house_rules.models import HouseRuleset, SolverFile

_TEXTS = ("name", "description", "labels")


class RulesetForm(forms.ModelForm[HouseRuleset]):
    def clean(self) -> dict[str, Any]:
        texts = {name: self.cleaned_data[name] for name in _TEXTS if name in self.cleaned_data}
        try:
            checked = services.check_change(self.instance, texts, by_staff=True)
        except ValidationError as error:
            for fault in field_errors(error.detail):
                field, _, place = fault.field.partition(".")
                self.add_error(field, f"{place}: {fault.detail}" if place else fault.detail)
        else:
            self.cleaned_data |= {"labels": {}, **checked}
        return self.cleaned_data


@admin.register(HouseRuleset)
class RulesetAdmin(AccountSearchAdmin):
    form = RulesetForm
    list_display = ["name", "id", "owner", "listed", "retired", "created_at"]
    list_filter = ["listed", "retired"]
    list_select_related = ["owner"]
    search_fields = ["name", "=id"]
    search_help_text = "Part of a ruleset's name, its id, or its owner's name or id."
    account_lookup = "owner"
    ordering = ["-created_at", "id"]
    readonly_fields = ["id", "owner", "created_at", "rules"]
    fields = [*_TEXTS, "listed", "retired", *readonly_fields]

    def save_model(self, request: HttpRequest, obj: HouseRuleset, form: Any, change: bool) -> None:
        obj.save(update_fields=form.changed_data)  # Its owner may have been erased meanwhile.

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


@admin.register(SolverFile)
class SolverFileAdmin(ViewOnlyAdmin):
    list_display = ["name", "size", "used_at"]
    ordering = ["-used_at"]
