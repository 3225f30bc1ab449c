from django.contrib import admin

from accounts.admin_rows import AccountRowsAdmin
from accounts.friends.models import Block, Friendship


@admin.register(Friendship)
class FriendshipAdmin(AccountRowsAdmin):
    list_display = ["account", "state", "other", "created_at"]
    list_filter = ["state"]
    ordering = ["-created_at"]


@admin.register(Block)
class BlockAdmin(AccountRowsAdmin):
    """The list of blocks.

    A search also finds the blocks against a player, since many of those suggest abuse.
    """

    list_display = ["account", "other", "created_at"]
    search_fields = ["account", "other"]
    ordering = ["-created_at"]
