"""What is counted from ended games, in the order of their outbox positions."""

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q

METRICS = ("best", "average", "wins", "rating")
BOARD_COLUMNS = (*METRICS, "established")


class OfVariant(models.Model):
    """Rulesets are never mixed in a figure, nor loaded with fair dice."""

    ruleset = models.TextField()
    loaded_dice = models.BooleanField()

    class Meta:
        abstract = True


class OfPeriod(OfVariant):
    period = models.TextField()
    start = models.DateField()

    class Meta:
        abstract = True


class Scorecard(OfVariant):
    """One seat of an ended game."""

    pk = models.CompositePrimaryKey("position", "seat")
    position = models.BigIntegerField()
    seat = models.PositiveSmallIntegerField()
    game_id = models.UUIDField()
    public = models.BooleanField()
    status = models.TextField()
    ended_at = models.DateTimeField()
    kind = models.TextField()
    account_id = models.UUIDField(null=True)
    bot_level = models.TextField(null=True)
    initials = models.TextField()
    counted = models.BooleanField()  # an account that rolled, in a game that is not void
    complete = models.BooleanField()
    resigned = models.BooleanField()
    rank = models.PositiveSmallIntegerField(null=True)
    won = models.BooleanField(null=True)  # null where there was nothing to win or lose
    total = models.PositiveSmallIntegerField()
    upper_subtotal = models.PositiveSmallIntegerField()
    upper_bonus = models.PositiveSmallIntegerField()
    five_of_a_kind_bonus = models.PositiveSmallIntegerField()
    had_five_of_a_kind = models.BooleanField()
    boxes = models.JSONField()
    sums = models.TextField()  # what it adds to stats, as `games.projections.sums.Sums`
    # The rating as this game left it, if it moved it.
    mu = models.FloatField(null=True)
    sigma = models.FloatField(null=True)
    rating = models.FloatField(null=True)
    rating_change = models.FloatField(null=True)
    established = models.BooleanField(default=False)
    claimed = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["account_id", "position"], name="scorecard_of_account"),
            # No-shows are among these few cards.
            models.Index(
                fields=["account_id", "ended_at"],
                condition=Q(kind="account", counted=False, resigned=True),
                name="scorecard_left_uncounted",
            ),
        ]

    def __str__(self) -> str:
        return f"seat {self.seat} of {self.game_id}"


class Career(OfVariant):
    """What a player's stats need beyond their all-time standing."""

    pk = models.CompositePrimaryKey("account_id", "ruleset", "loaded_dice")
    account_id = models.UUIDField()
    sums = models.TextField()
    wins = models.PositiveIntegerField(default=0)
    losses = models.PositiveIntegerField(default=0)
    current_win_streak = models.PositiveIntegerField(default=0)
    longest_win_streak = models.PositiveIntegerField(default=0)
    mu = models.FloatField(null=True)
    sigma = models.FloatField(null=True)
    last_played_at = models.DateTimeField(null=True)
    bit = models.PositiveIntegerField(null=True)  # the player's place in `Tally.players`
    rated_games = models.PositiveIntegerField(default=0)
    # The first few whom they were rated against: as many as establish a rating.
    opponents = ArrayField(models.UUIDField(), default=list)

    def __str__(self) -> str:
        return f"{self.account_id} at {self.ruleset}"


class BoardEntry(OfPeriod):
    """A player in one period. Each metric is null while they are not on its board."""

    pk = models.CompositePrimaryKey("ruleset", "loaded_dice", "period", "start", "account_id")
    account_id = models.UUIDField()
    games = models.PositiveIntegerField(default=0)
    rated_games = models.PositiveIntegerField(default=0)
    points = models.PositiveBigIntegerField(default=0)
    best_game_id = models.UUIDField(null=True)  # only if it is public
    best = models.FloatField(null=True)
    average = models.FloatField(null=True)
    wins = models.FloatField(null=True)
    rating = models.FloatField(null=True)
    established = models.FloatField(null=True)  # the rating, once it is not provisional
    claimed_games = models.PositiveIntegerField(default=0)
    ranked = models.BooleanField(default=True)  # or else on no board at all

    class Meta:
        db_table = "games_standing"
        indexes = [
            models.Index(
                fields=["ruleset", "loaded_dice", "period", "start", metric, "account_id"],
                condition=Q(ranked=True, **{f"{metric}__isnull": False}),
                name=f"board_{metric}",
            )
            for metric in BOARD_COLUMNS
        ]

    def __str__(self) -> str:
        return f"{self.account_id} at {self.ruleset}, {self.period} of {self.start}"


class Band(OfPeriod):
    """How many players a board has from `low` up to the next band.

    A rank is then a sum over a few hundred bands at most, however many players are above.
    """

    WIDTH = 0.5

    pk = models.CompositePrimaryKey("ruleset", "loaded_dice", "period", "start", "metric", "low")
    metric = models.TextField()
    low = models.FloatField()
    players = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.metric} from {self.low}"

    @classmethod
    def low_for(cls, value: float) -> float:
        return value // cls.WIDTH * cls.WIDTH + 0.0  # adding zero turns -0.0 into 0.0


class Tally(OfPeriod):
    """All the public games of one period."""

    pk = models.CompositePrimaryKey("period", "start", "ruleset", "loaded_dice")
    sums = models.TextField()
    # A bitmap in hex, so that the distinct players of any span of days are a union away.
    players = models.TextField(default="0")

    def __str__(self) -> str:
        return f"{self.ruleset}, {self.period} of {self.start}"
