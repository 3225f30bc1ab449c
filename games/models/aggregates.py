"""The tables behind boards and stats. Ended games are counted into them in order of position."""

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q

METRICS = ("best", "average", "wins", "rating")
BOARD_COLUMNS = (*METRICS, "established")


class OfVariant(models.Model):
    """A row for one ruleset and dice mode. No figure mixes rulesets, or loaded and fair dice."""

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
    counted = models.BooleanField()  # true for an account that rolled, in a game that counts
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
    sums = models.TextField()  # what the card adds to stats, as `games.projections.sums.Sums`
    # The player's rating after this game. These are null unless the card was rated.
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
    """A player's all-time stats in one variant, apart from those in their `BoardEntry`."""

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
    bit = models.PositiveIntegerField(null=True)  # the player's bit in `Tally.players`
    rated_games = models.PositiveIntegerField(default=0)
    # The player's first rated opponents, up to the number that an established rating needs.
    opponents = ArrayField(models.UUIDField(), default=list)

    def __str__(self) -> str:
        return f"{self.account_id} at {self.ruleset}"


class BoardEntry(OfPeriod):
    """A player's figures in one period. A metric is null while they are not on its board."""

    pk = models.CompositePrimaryKey("ruleset", "loaded_dice", "period", "start", "account_id")
    account_id = models.UUIDField()
    games = models.PositiveIntegerField(default=0)
    rated_games = models.PositiveIntegerField(default=0)
    points = models.PositiveBigIntegerField(default=0)
    best_game_id = models.UUIDField(null=True)  # null if that game is private
    best = models.FloatField(null=True)
    average = models.FloatField(null=True)
    wins = models.FloatField(null=True)
    rating = models.FloatField(null=True)
    established = models.FloatField(null=True)  # the rating, once it is not provisional
    claimed_games = models.PositiveIntegerField(default=0)
    ranked = models.BooleanField(default=True)  # An unranked player is on no board.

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
        return value // cls.WIDTH * cls.WIDTH + 0.0  # Adding zero turns -0.0 into 0.0.


class Tally(OfPeriod):
    """The sums of all the public games of one period."""

    pk = models.CompositePrimaryKey("period", "start", "ruleset", "loaded_dice")
    sums = models.TextField()
    # Who played, as a bitmap in hex. The union of several gives the distinct players of any span.
    players = models.TextField(default="0")

    def __str__(self) -> str:
        return f"{self.ruleset}, {self.period} of {self.start}"
