import secrets
from datetime import date
from uuid import uuid4

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import Account
from games.engine import fairness
from games.engine.terms import Visibility
from games.projections import rulesets
from games.rules import RULESETS
from games.rules.messages import Message, Text, english, msg
from games.translating import translate

MAX_NAME_LENGTH = 80
# Stands in for the name given by a host who is banned or deleted.
NEUTRAL_NAME = gettext_noop("Contest")


class Status(models.TextChoices):
    UPCOMING = "upcoming"
    OPEN = "open"
    CLOSED = "closed"


class Kind(models.TextChoices):
    DAILY = "daily"
    HOSTED = "hosted"


def new_secrets(games: int) -> list[str]:
    return [secrets.token_hex(fairness.SECRET_BYTES) for _ in range(games)]


def daily_name(ruleset_name: Text, day: date | str) -> Message:
    # Translators: the name of a daily challenge, such as "Daily Yatzy, 2026-03-01". Keep a word
    # for "daily": no other contest may have this name, with or without a day.
    return msg("Daily {ruleset}, {day}", ruleset=ruleset_name, day=day)


class Contest(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    host = models.ForeignKey(Account, models.PROTECT, null=True, related_name="+")
    day = models.DateField(null=True)  # Set only for a daily challenge, which has no host.
    ruleset = models.TextField()
    loaded_dice = models.BooleanField(default=False)
    guests = models.BooleanField()
    visibility = models.TextField(default=Visibility.PUBLIC.value)
    share_code = models.TextField(blank=True)
    secrets = ArrayField(models.TextField())  # One for each game, in hex.
    created_at = models.DateTimeField(default=timezone.now)
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField()
    is_stopped = models.BooleanField(default=False)  # Once this is true, no game can start.
    closed_at = models.DateTimeField(null=True)  # Set once every game has ended and been counted.
    cancelled_at = models.DateTimeField(null=True)  # Set if it was stopped before its start.
    entrants = models.PositiveIntegerField(default=0)  # Removed entries are not counted.
    par_cards = models.JSONField(null=True)  # The perfect bot's cards, set at the close.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "ruleset"], name="one_daily")]
        indexes = [
            models.Index(fields=["created_at", "id"], name="contest_newest"),
            models.Index(fields=["ends_at"], condition=Q(closed_at=None), name="contest_to_close"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def kind(self) -> Kind:
        return Kind.DAILY if self.day else Kind.HOSTED

    @property
    def status(self) -> Status:
        if self.closed_at:
            return Status.CLOSED
        return Status.UPCOMING if timezone.now() < self.starts_at else Status.OPEN

    @property
    def games(self) -> int:
        return len(self.secrets)

    @property
    def has_banned_host(self) -> bool:
        return self.host is not None and self.host.is_banned

    @property
    def shown_name(self) -> str:
        """The name as others see it. A generated one is in the active language."""
        if self.day and (entry := rulesets.entry(self.ruleset)):
            generated = daily_name(entry.ruleset.texts.name, self.day)
            if self.ruleset not in RULESETS or self.name == english(generated):
                return translate(generated)
        return _(NEUTRAL_NAME) if self.has_banned_host or self.name == NEUTRAL_NAME else self.name

    @property
    def is_over(self) -> bool:
        """Check whether play has ended. The worker may not have closed the contest yet."""
        return self.is_stopped or self.ends_at <= timezone.now()


class Entry(models.Model):
    contest = models.ForeignKey(Contest, models.PROTECT, related_name="entries", db_index=False)
    account = models.ForeignKey(Account, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    game_ids = ArrayField(models.UUIDField(), default=list)  # The games started so far, in order.
    # A removed entry is kept, to bar its player and to have its games published at the close.
    removed_at = models.DateTimeField(null=True)
    # These are set only for the leading entries of a closed contest. See `luck.py`.
    lucky_turns = models.PositiveSmallIntegerField(null=True)
    rerolled_turns = models.PositiveSmallIntegerField(null=True)
    luck_chance = models.FloatField(null=True)

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["contest", "account"], name="one_entry")]
        indexes = [models.Index(fields=["contest", "id"], name="entry_in_order")]

    def __str__(self) -> str:
        return f"entry {self.pk}"


class Standing(models.Model):
    """A projection of an entry's result: the total of its ended games.

    A game that is voided, or in which the player never rolled, is left out. An entry that has no
    other game, or that was removed, has no standing.
    """

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="+")
    contest = models.ForeignKey(
        Contest, models.DO_NOTHING, related_name="+", db_index=False, db_constraint=False
    )
    account = models.ForeignKey(Account, models.DO_NOTHING, related_name="+", db_constraint=False)
    total = models.PositiveIntegerField()
    game_ids = ArrayField(models.UUIDField())
    last_played_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["contest", "total", "account"], name="standing_in_contest")]

    def __str__(self) -> str:
        return f"standing of entry {self.pk}"
