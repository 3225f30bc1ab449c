"""Moderation's admin pages, and its additions to the pages for accounts and games."""

from games.moderation.admin import accounts, games, reports, sanctions, suspects

__all__ = ["accounts", "games", "reports", "sanctions", "suspects"]
