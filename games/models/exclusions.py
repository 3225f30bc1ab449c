"""What to leave out of boards and stats. No event records this, so it cannot be rebuilt."""

from django.db import models


class Exclusion(models.Model):
    """A game that counts nowhere, or an account that is on no board."""

    class Kind(models.TextChoices):
        GAME = "game"
        ACCOUNT = "account"

    subject_id = models.UUIDField(primary_key=True)
    kind = models.TextField(choices=Kind)
    in_force = models.BooleanField()  # false once it has been lifted

    def __str__(self) -> str:
        return f"exclusion of {self.kind} {self.subject_id}"


# The ids of the voided games. Every reader that leaves them out uses this, or `voided_games`.
VOIDED_GAMES = "(SELECT subject_id FROM games_exclusion WHERE kind = 'game' AND in_force)"


def voided_games() -> models.QuerySet[Exclusion, object]:
    return Exclusion.objects.filter(kind=Exclusion.Kind.GAME, in_force=True).values("subject_id")


def is_void(game_id: str) -> str:
    """Return SQL that checks one game by its key. `game_id` is the SQL for the game's id."""
    return f"EXISTS (SELECT FROM {VOIDED_GAMES} voided WHERE subject_id = {game_id})"
