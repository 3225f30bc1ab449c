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
