from uuid import UUID

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, StreamingHttpResponse

from accounts.admin import AccountAdmin
from accounts.models import Account
from games.api.my_data import export_for_staff
from games.moderation import sanctions
from games.moderation.admin import links
from games.moderation.admin.base import staff_id
from games.moderation.models import Sanction
from games.moderation.refusals import Refused

admin.site.unregister(Account)


@admin.register(Account)
class ModeratedAccountAdmin(AccountAdmin):
    """Treat deactivating an account as a ban, and reactivating it as lifting the ban."""

    readonly_fields = [*AccountAdmin.readonly_fields, "moderation"]
    fields = [*AccountAdmin.fields, "moderation"]
    actions = [*AccountAdmin.actions, "export"]

    @admin.action(description="Download the selected account's data", permissions=["change"])
    def export(
        self, request: HttpRequest, accounts: QuerySet[Account]
    ) -> StreamingHttpResponse | None:
        chosen = list(accounts.filter(deleted_at=None)[:2])
        if len(chosen) != 1:
            self.message_user(request, "Select one account that is not deleted.", messages.WARNING)
            return None
        self.log_change(request, chosen[0], "Downloaded its data.")
        return export_for_staff(chosen[0])

    def moderation(self, account: Account) -> str:
        return links.about_player(account.id)

    def switch_off(self, request: HttpRequest, account_id: UUID) -> None:
        ban = Sanction(
            kind=Sanction.Kind.BAN,
            player_id=account_id,
            reason="Deactivated in the admin.",
            created_by_id=staff_id(request),
        )
        try:
            sanctions.impose(ban)
        except Refused as refusal:
            self.message_user(request, refusal.detail, messages.WARNING)

    def switch_on(self, request: HttpRequest, account_id: UUID) -> None:
        if not (ban := sanctions.in_force().filter(kind="ban", player_id=account_id).first()):
            return super().switch_on(request, account_id)
        try:
            sanctions.lift(ban, staff_id(request))
        except Refused as refusal:
            self.message_user(request, refusal.detail, messages.WARNING)
