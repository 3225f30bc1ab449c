from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.db.models import Q


class Game(models.Model):
    """A game's snapshot: its current state, and columns to search by.

    It is written together with each event. No indexed column changes within a turn, so most moves
    update no index.
    """

    id = models.UUIDField(primary_key=True)
    ruleset = models.TextField()
    loaded_dice = models.BooleanField()
    visibility = models.TextField()
    status = models.TextField()
    version = models.PositiveIntegerField()
    created_at = models.DateTimeField()
    last_event_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)
    deadline = models.DateTimeField(null=True)
    rematch_of = models.UUIDField(null=True)
    player_ids = ArrayField(models.UUIDField())
    invited_ids = ArrayField(models.UUIDField())  # The accounts for which seats are held.
    open_seats = models.PositiveSmallIntegerField()  # Open seats that are not held for anyone.
    turn_account_id = models.UUIDField(null=True)
    turn_bot_level = models.TextField(null=True)
    state = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["rematch_of"], condition=Q(rematch_of__isnull=False), name="one_rematch"
            )
        ]
        indexes = [
            models.Index(fields=["created_at", "id"], name="game_newest"),
            models.Index(fields=["status", "created_at", "id"], name="game_newest_by_status"),
            models.Index(fields=["ruleset", "created_at", "id"], name="game_newest_by_ruleset"),
            models.Index(
                fields=["ended_at", "id"],
                condition=Q(ended_at__isnull=False),
                name="game_latest_ended",
            ),
            GinIndex(fields=["player_ids"], name="game_players", fastupdate=False),
            GinIndex(
                fields=["player_ids"],
                condition=Q(ended_at=None),
                name="game_players_under_way",
                fastupdate=False,
            ),
            models.Index(
                fields=["deadline"], condition=Q(deadline__isnull=False), name="game_deadline"
            ),
            models.Index(
                fields=["turn_bot_level"],
                condition=Q(turn_bot_level__isnull=False),
                name="game_bot_on_turn",
            ),
        ]

    def __str__(self) -> str:
        return str(self.id)
