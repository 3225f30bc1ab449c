from django.contrib import admin

from accounts.admin_rows import AccountRowsAdmin
from games.phrases.models import SentPhrase


@admin.register(SentPhrase)
class SentPhraseAdmin(AccountRowsAdmin):
    list_display = ["account", "phrase", "game_id", "at"]
    ordering = ["-id"]
