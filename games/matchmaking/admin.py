from django.contrib import admin

from accounts.admin_rows import AccountRowsAdmin
from games.matchmaking.models import TERMS, Ticket


@admin.register(Ticket)
class TicketAdmin(AccountRowsAdmin):
    list_display = ["account", *TERMS, "rating", "goes_last", "created_at", "expires_at", "game_id"]
    list_filter = ["ruleset", ("game_id", admin.EmptyFieldListFilter)]
    ordering = ["-id"]
