import uuid

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Account, Token
from accounts.preferences import NoticeKind
from config.models import Leased

# The kinds that one player sends another of their own accord.
APPROACHES = [NoticeKind.INVITED, NoticeKind.FRIEND_REQUEST, NoticeKind.FRIEND_ACCEPTED]


class Notice(models.Model):
    """One notice to one account. Each account's notices commit in order of id: see `inbox`."""

    # Accounts are never removed, so Postgres need not check these foreign keys at every turn.
    account = models.ForeignKey(
        Account, models.DO_NOTHING, related_name="+", db_constraint=False, db_index=False
    )
    player = models.ForeignKey(
        Account, models.DO_NOTHING, related_name="+", db_constraint=False, db_index=False, null=True
    )
    kind = models.TextField(choices=[(kind.value, kind.value) for kind in NoticeKind])
    at = models.DateTimeField(default=timezone.now)
    read = models.BooleanField(default=False)
    game_id = models.UUIDField(null=True)
    game_version = models.PositiveIntegerField(null=True)
    contest_id = models.UUIDField(null=True)
    club_id = models.UUIDField(null=True)
    bracket_id = models.UUIDField(null=True)
    reason = models.TextField(null=True)
    # A block hides notices instead of deleting them, because they still count towards the limits in
    # `flooding`. Otherwise a sender could start afresh by blocking and unblocking the recipient.
    hidden = models.BooleanField(default=False, db_default=False)

    class Meta:
        indexes = [
            models.Index(fields=["account", "id"], name="notice_in_order"),
            models.Index(fields=["account"], condition=Q(read=False), name="notice_unread"),
            models.Index(fields=["at"], name="notice_oldest"),
            models.Index(
                fields=["player"],
                condition=Q(kind__in=[kind.value for kind in APPROACHES]),
                name="notice_approaches",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"


class PushSubscription(models.Model):
    """Where one device receives Web Push. It is deleted when the device is signed out."""

    # There is no constraint, so that subscribing during a sign-out cannot make the sign-out fail.
    token = models.OneToOneField(Token, models.CASCADE, related_name="+", db_constraint=False)
    endpoint = models.TextField(unique=True)
    service = models.TextField()  # which of `settings.PUSH_HOSTS` the endpoint is at
    p256dh = models.BinaryField()
    auth = models.BinaryField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"subscription at {self.service}"


class VapidKey(models.Model):
    """The key that signs pushes, unless one is configured. It is stored for all hosts to share."""

    private = models.BinaryField()

    def __str__(self) -> str:
        return "VAPID key"


class Dispatch(Leased):
    """A notice that is yet to reach one receiver."""

    class Channel(models.TextChoices):
        PUSH = "push"
        WEBHOOK = "webhook"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)  # `webhook-id`
    notice = models.ForeignKey(Notice, models.CASCADE, related_name="+")
    channel = models.TextField(choices=Channel)
    subscription_id = models.BigIntegerField(null=True)  # It may have been deleted since.
    service = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "dispatches"
        indexes = [models.Index(fields=["channel", "next_try_at"], name="dispatch_due")]

    def __str__(self) -> str:
        return f"notice {self.notice_id} by {self.channel}"
