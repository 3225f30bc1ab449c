from typing import Any
from uuid import UUID

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from accounts.models import Account
from games.moderation import sanctions
from games.moderation.admin import links
from games.moderation.admin.base import RecordAdmin, staff_id
from games.moderation.models import Sanction
from games.moderation.refusals import Refused

_KINDS_FOR_A_PLAYER = [
    (kind.value, kind.label) for kind in (Sanction.Kind.BAN, Sanction.Kind.UNRANK)
]


class ChosenPlayer(forms.Widget):
    """Show a player's name, but submit their id, which still means them after a rename."""

    def __init__(self, player: Account) -> None:
        super().__init__()
        self.player = player

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        hidden = forms.HiddenInput().render(name, self.player.id, attrs, renderer)
        link = links.to_account(self.player)
        return format_html('<div class="readonly"><strong>{}</strong></div>{}', link, hidden)


class SanctionForm(forms.ModelForm[Sanction]):
    staff_id: UUID

    player = forms.CharField(required=False, help_text="To ban or unrank: a username or an id.")

    class Meta:
        model = Sanction
        fields = ["kind", "player", "game_id", "reason"]
        help_texts = {"game_id": "To void.", "reason": "A player can read it in their export."}

    def clean_player(self) -> Account | None:
        name = self.cleaned_data["player"]
        player = Account.objects.named(name) if name else None
        if name and not player:
            raise forms.ValidationError("Nobody has this name or id.")
        return player

    def clean(self) -> None:
        if not self.errors:
            try:
                sanctions.check(Sanction(created_by_id=self.staff_id, **self.cleaned_data))
            except Refused as refusal:
                self.add_error(refusal.field, refusal.detail)


@admin.register(Sanction)
class SanctionAdmin(RecordAdmin):
    list_display = ["created_at", "kind", "about", "game", "reason", "created_by", "lifted_at"]
    list_filter = ["kind", ("lifted_at", admin.EmptyFieldListFilter)]
    list_select_related = ["player", "created_by"]
    actions = ["lift"]

    @admin.action(description="Lift selected sanctions", permissions=["act"])
    def lift(self, request: HttpRequest, chosen: QuerySet[Sanction]) -> None:
        for sanction in chosen:
            try:
                sanctions.lift(sanction, staff_id(request))
                self.message_user(request, f"Lifted: {_described(sanction)}.")
            except Refused as refusal:
                warning = f"{_described(sanction)}: {refusal.detail}"
                self.message_user(request, warning, messages.WARNING)

    def get_fields(self, request: HttpRequest, obj: Sanction | None = None) -> list[Any]:
        if obj:
            return [*self.list_display, "lifted_by", "created_by_key", "lifted_by_key"]
        return ["kind", "player", "reason"] if _chosen_player(request) else SanctionForm.Meta.fields

    def get_form(
        self, request: HttpRequest, obj: Sanction | None = None, change: bool = False, **kwargs: Any
    ) -> type[forms.ModelForm[Sanction]]:
        if obj:
            return super().get_form(request, obj, change, **kwargs)
        attributes: dict[str, Any] = {"staff_id": staff_id(request)}
        if player := _chosen_player(request):
            attributes["kind"] = forms.ChoiceField(choices=_KINDS_FOR_A_PLAYER)
            attributes["player"] = forms.CharField(widget=ChosenPlayer(player))
        return type("SanctionForm", (SanctionForm,), attributes)

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        player = _chosen_player(request)
        title = {"title": f"Sanction {player}"} if player else {}
        return super().add_view(request, form_url, title | (extra_context or {}))

    def save_model(self, request: HttpRequest, obj: Sanction, form: Any, change: bool) -> None:
        obj.created_by_id = staff_id(request)
        sanctions.impose(obj)


def _described(sanction: Sanction) -> str:
    """Describe a sanction for a message, with the player's name.

    `str(sanction)` omits the name, because the admin's log would keep it after a deletion.
    """
    return f"{sanction.kind} of {sanction.player or f'game {sanction.game_id}'}"


def _chosen_player(request: HttpRequest) -> Account | None:
    """Return the player whose "Ban…" or "Unrank…" link led to the form."""
    name = request.GET.get("player")
    return Account.objects.named(name) if name else None
