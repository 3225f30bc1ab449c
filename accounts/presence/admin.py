from django.contrib import admin

from accounts.admin_rows import AccountRowsAdmin
from accounts.presence.models import Sighting


@admin.register(Sighting)
class SightingAdmin(AccountRowsAdmin):
    list_display = ["account", "place_id", "at"]
    ordering = ["-at"]
