"""Every decision of every reviewed card, and the sums that insights are read from."""

from uuid import UUID

from django.contrib.postgres.fields import ArrayField
from django.db import models

from games.models.aggregates import OfPeriod, OfVariant


class CardDecisions(OfVariant):
    """One row for a whole card: a row for each decision would take three times the space."""

    pk = models.CompositePrimaryKey("position", "seat")
    position = models.BigIntegerField()
    seat = models.PositiveSmallIntegerField()
    game_id = models.UUIDField()
    account_id = models.UUIDField(null=True)
    public = models.BooleanField()
    complete = models.BooleanField()
    ended_at = models.DateTimeField()
    luck = models.FloatField()
    worst = models.FloatField()  # what its costliest mistake lost, or 0
    habits = ArrayField(models.TextField())  # those that it shows
    filled = ArrayField(models.TextField())  # the boxes, by round
    points = ArrayField(models.PositiveSmallIntegerField())  # in each of those
    decisions = models.TextField()  # a list of `games.projections.decisions.StoredDecision`

    class Meta:
        indexes = [
            models.Index(
                fields=["account_id", "ruleset", "loaded_dice", "position"], name="decisions_latest"
            ),
            models.Index(fields=["account_id", "worst", "position"], name="decisions_costliest"),
        ]

    def __str__(self) -> str:
        return f"decisions of seat {self.seat} at position {self.position}"


class Insight(OfPeriod):
    """The sums of one player's public or private cards, in a week or in all time."""

    EVERYONE = UUID(int=0)  # stands for an account, in the sums of all public cards

    pk = models.CompositePrimaryKey(
        "account_id", "period", "ruleset", "loaded_dice", "start", "public"
    )
    account_id = models.UUIDField()
    public = models.BooleanField()
    sums = models.TextField()  # as `games.projections.insights.InsightSums`

    def __str__(self) -> str:
        return f"{self.account_id} at {self.ruleset}, {self.period} of {self.start}"
