"""The results of each card's review, and the queue of games that await a review."""

from django.db import models
from django.db.models import Q

from config.models import Queued
from games.models.aggregates import OfVariant


class CardReview(OfVariant):
    pk = models.CompositePrimaryKey("position", "seat")
    position = models.BigIntegerField()
    seat = models.PositiveSmallIntegerField()
    account_id = models.UUIDField(null=True)
    complete = models.BooleanField()
    expected_start = models.FloatField()
    luck = models.FloatField()
    points_lost = models.FloatField()
    points_lost_to_clock = models.FloatField()
    decisions = models.PositiveSmallIntegerField()
    inaccuracies = models.PositiveSmallIntegerField()
    mistakes = models.PositiveSmallIntegerField()
    blunders = models.PositiveSmallIntegerField()

    class Meta:
        indexes = [
            models.Index(
                fields=["account_id", "ruleset", "loaded_dice"],
                include=["points_lost"],
                condition=Q(complete=True),
                name="review_of_account",
            )
        ]

    def __str__(self) -> str:
        return f"review of seat {self.seat} at position {self.position}"


class DueReview(OfVariant, Queued):
    pk = models.CompositePrimaryKey("ruleset", "loaded_dice", "position")
    position = models.BigIntegerField()
    game_id = models.UUIDField()
    # True for a repeat review. The old review and decisions are served until it is done.
    again = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["position"], condition=Q(again=False), name="never_reviewed")
        ]

    def __str__(self) -> str:
        return f"review due for {self.game_id}"
