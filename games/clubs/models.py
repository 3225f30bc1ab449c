"""A club's tables. Only `Member` refers to an account, and everything else refers to members."""

from enum import StrEnum
from typing import TypeAlias
from uuid import UUID, uuid4

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_noop

from accounts.models import Account
from games.engine.terms import Visibility
from games.services.results import ResultStatus

MAX_NAME_LENGTH = 80
MAX_DESCRIPTION_LENGTH = 500
MAX_MEMBER_NAME_LENGTH = 40
NEUTRAL_NAME = gettext_noop("Club")  # Stands in for the name while its author is banned.
DEFAULT_TURN_SECONDS = 24 * 3600  # A match always has a clock, so that nobody can stall a bracket.
DEFAULT_ROUND_HOURS = 48

Seeds: TypeAlias = tuple[int | None, int | None]


class Role(StrEnum):
    OWNER = "owner"
    ADMIN = "admin"
    MEMBER = "member"


class DecidedBy(StrEnum):
    BYE = "bye"
    GAME = "game"
    DEADLINE = "deadline"
    WALKOVER = "walkover"
    ADMIN = "admin"


class Club(models.Model):
    """A club. Whatever changes it or any of its rows locks it first."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    description = models.CharField(max_length=MAX_DESCRIPTION_LENGTH, blank=True)
    # Whoever last wrote the name or the description.
    author = models.ForeignKey("Member", models.SET_NULL, null=True, related_name="+")
    visibility = models.TextField(default=Visibility.PRIVATE.value)
    members_keep_score = models.BooleanField(default=False)
    share_code = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["created_at", "id"], name="club_newest")]

    def __str__(self) -> str:
        return self.name

    @property
    def is_public(self) -> bool:
        return self.visibility == Visibility.PUBLIC

    @property
    def has_banned_author(self) -> bool:
        return bool(self.author and self.author.account and self.author.account.is_banned)


class MemberQuerySet(models.QuerySet["Member"]):
    def staying(self) -> "MemberQuerySet":
        """Select those who have not left. That includes the banned, as a ban can be lifted."""
        return self.filter(left_at=None)

    def current(self) -> "MemberQuerySet":
        return self.staying().filter(Q(account=None) | Q(account__is_active=True))


class Member(models.Model):
    """Someone in a club, with or without an account. The row stays when they leave."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    account = models.ForeignKey(Account, models.PROTECT, null=True, related_name="+")
    name = models.CharField(max_length=MAX_MEMBER_NAME_LENGTH, blank=True)
    role = models.TextField(default=Role.MEMBER.value)
    joined_at = models.DateTimeField(default=timezone.now)
    left_at = models.DateTimeField(null=True)
    removed = models.BooleanField(default=False)  # If so, they cannot join again by themselves.

    objects = MemberQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "account"], name="one_membership")]

    def __str__(self) -> str:
        return f"member {self.pk}"

    @property
    def is_admin(self) -> bool:
        return self.role in (Role.OWNER, Role.ADMIN)


class Season(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField()  # the first moment after it
    ruleset = models.TextField(blank=True)  # If blank, every ruleset counts.

    def __str__(self) -> str:
        return self.name


class Result(models.Model):
    """A game, a sheet or a contest that has been filed with a club."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    club = models.ForeignKey(Club, models.CASCADE, related_name="results", db_index=False)
    kind = models.TextField()
    subject_id = models.UUIDField()
    filed_at = models.DateTimeField(default=timezone.now)
    # The subject's share code, if whoever filed it was free to pass that on to the members.
    invitation = models.TextField(blank=True)
    # The rest is a projection of the subject's outcome.
    status = models.TextField(default=ResultStatus.PENDING.value)
    ruleset = models.TextField(blank=True)
    played_at = models.DateTimeField(default=timezone.now)
    is_public = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["subject_id", "club"], name="filed_once")]
        indexes = [models.Index(fields=["club", "played_at", "subject_id"], name="result_latest")]

    def __str__(self) -> str:
        return f"{self.kind} {self.subject_id}"


class Removal(models.Model):
    """Records that an admin took a result out of a club, so that only an admin can put it back."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="removals", db_index=False)
    subject_id = models.UUIDField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "subject_id"], name="removed_once")]

    def __str__(self) -> str:
        return f"removal of {self.subject_id}"


class Seating(models.Model):
    """Says which member one of a result's finishers is, for whenever no account does."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="+", db_index=False)
    key = models.TextField()  # the finisher's
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["result", "key"], name="seated_once")]

    def __str__(self) -> str:
        return f"seating {self.pk}"


class Figures(models.Model):
    """What a member earned in one ruleset."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="+", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    ruleset = models.TextField()
    wins = models.PositiveIntegerField()
    half_points = models.PositiveIntegerField()
    # These cover the cards that belong in an average.
    cards = models.PositiveIntegerField()
    score_sum = models.PositiveBigIntegerField()
    best = models.PositiveIntegerField(null=True)

    class Meta:
        abstract = True


class Place(Figures):
    """A projection: one member's part in a counted result."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="places", db_index=False)
    played_at = models.DateTimeField()
    number = models.PositiveSmallIntegerField(null=True)
    total = models.PositiveIntegerField()
    rank = models.PositiveIntegerField()  # among the members

    class Meta:
        constraints = [models.UniqueConstraint(fields=["result", "member"], name="placed_once")]
        indexes = [
            # Standings between two times are added up from this index alone.
            models.Index(
                fields=["club", "played_at"],
                include=["member", "ruleset", "wins", "half_points", "cards", "score_sum", "best"],
                name="place_in_time",
            )
        ]

    def __str__(self) -> str:
        return f"place {self.pk}"

    @property
    def points(self) -> float:
        return self.half_points / 2


class Tally(Figures):
    """A projection: the sum of a member's places in one season, or else in all time."""

    season = models.ForeignKey(Season, models.CASCADE, null=True, related_name="+")
    games = models.PositiveIntegerField()

    class Meta:
        verbose_name_plural = "tallies"
        constraints = [
            models.UniqueConstraint(
                fields=["club", "season", "ruleset", "member"], name="tallied_once"
            )
        ]

    def __str__(self) -> str:
        return f"tally {self.pk}"


class Bracket(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    club = models.ForeignKey(Club, models.CASCADE, related_name="brackets")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    ruleset = models.TextField()
    real_dice = models.BooleanField()
    turn_seconds = models.PositiveIntegerField(default=DEFAULT_TURN_SECONDS)
    round_hours = models.PositiveSmallIntegerField(default=DEFAULT_ROUND_HOURS)
    member_ids = ArrayField(models.UUIDField())  # Seed 1 is first.
    winner_seed = models.PositiveSmallIntegerField(null=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def member_at(self, seed: int | None) -> UUID | None:
        return self.member_ids[seed - 1] if seed else None


class Match(models.Model):
    """One pairing of a bracket. Every round's are made with it, and get their seeds later."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    bracket = models.ForeignKey(Bracket, models.CASCADE, related_name="matches", db_index=False)
    # The final is 1, and the winners of 2n and 2n + 1 meet in n, as in a binary heap.
    number = models.PositiveSmallIntegerField()
    top_seed = models.PositiveSmallIntegerField(null=True)
    bottom_seed = models.PositiveSmallIntegerField(null=True)
    is_open = models.BooleanField(default=False)  # Its players have been called to play.
    needs_admin = models.BooleanField(default=False)
    game_id = models.UUIDField(null=True, unique=True)  # the latest, if it was played again
    games = models.PositiveSmallIntegerField(default=0)
    deadline = models.DateTimeField(null=True)
    winner_seed = models.PositiveSmallIntegerField(null=True)
    decided_by = models.TextField(blank=True)

    class Meta:
        verbose_name_plural = "matches"
        constraints = [models.UniqueConstraint(fields=["bracket", "number"], name="one_match")]

    def __str__(self) -> str:
        return f"match {self.number} of {self.bracket_id}"

    @property
    def seeds(self) -> Seeds:
        return self.top_seed, self.bottom_seed
