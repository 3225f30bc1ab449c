"""Outages, stalls and restores of the server, which are not part of any game's events."""

from django.db import models


class Uptime(models.Model):
    """The heartbeat: one row, which web processes update for as long as they can store moves."""

    seen_at = models.DateTimeField()
    outage_began_at = models.DateTimeField()  # Only the latest outage is kept.
    outage_ended_at = models.DateTimeField()
    lineage = models.TextField()  # See games.store.lineage.

    def __str__(self) -> str:
        return f"up since {self.outage_ended_at}"


class Stall(models.Model):
    """The latest span in which one game could not be written."""

    game_id = models.UUIDField(primary_key=True)
    began_at = models.DateTimeField()
    ended_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"stall of {self.game_id}"


class RestoredGame(models.Model):
    """A game that was unfinished at a restore or failover. Its players may know its next dice."""

    game_id = models.UUIDField(primary_key=True)

    def __str__(self) -> str:
        return f"restored {self.game_id}"
