from django.db import models


class RateWindow(models.Model):
    """How often one client has done one limited thing since its window opened."""

    key = models.TextField(primary_key=True)
    hits = models.PositiveIntegerField()
    closes_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.key
