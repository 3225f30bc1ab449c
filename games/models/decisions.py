"""The decisions on each reviewed card, and the sums from which insights are computed."""

from uuid import UUID

from django.contrib.postgres.fields import ArrayField
from django.db import models

from games.models.aggregates import OfPeriod, OfVariant


class CardDecisions(OfVariant):
    """All the decisions on one card. A row for each decision would take three times the space."""

    pk = models.CompositePrimaryKey("position", "seat")
    position = models.BigIntegerField()
    seat = models.PositiveSmallIntegerField()
    game_id = models.UUIDField()
    account_id = models.UUIDField(null=True)
    public = models.BooleanField()
    complete = models.BooleanField()
    ended_at = models.DateTimeField()
    luck = models.FloatField()
    worst = models.FloatField()  # The points lost by the worst mistake, or 0.
    habits = ArrayField(models.TextField())  # The habits that its decisions show.
    filled = ArrayField(models.TextField())  # The box filled in each round.
    points = ArrayField(models.PositiveSmallIntegerField())  # The points scored in each round.
    decisions = models.TextField()  # A JSON list of `games.projections.decisions.StoredDecision`.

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
    """The totals of one player's reviewed decisions, such as points lost by box and by habit.

    A row covers their public or their private cards in one variant, for one week or for all time.
    """

    EVERYONE = UUID(int=0)  # The `account_id` of the rows that sum all players' public cards.

    pk = models.CompositePrimaryKey(
        "account_id", "period", "ruleset", "loaded_dice", "start", "public"
    )
    account_id = models.UUIDField()
    public = models.BooleanField()
    sums = models.TextField()  # An encoded `games.projections.insights.InsightSums`.

    def __str__(self) -> str:
        return f"{self.account_id} at {self.ruleset}, {self.period} of {self.start}"
