from django.core.management import call_command
from django.utils import timezone

from accounts import email_changes, idempotency, idle_guests, mail, tokens
from accounts.models import ResetToken, VerificationToken
from config.api.throttling import clear_closed_windows
from config.sweeps import every


@every(1, when=mail.MAIL.waiting)
def send_password_resets() -> None:
    """Send every kind of mail. The task keeps this name because existing schedules use it."""
    mail.send_due()


@every(3600)
def clear_expired() -> None:
    tokens.expired().delete()
    for link in (ResetToken, VerificationToken):
        link.objects.filter(expires_at__lte=timezone.now()).delete()
    email_changes.expired().delete()
    idempotency.expired().delete()
    clear_closed_windows()
    call_command("clearsessions")
    idle_guests.start()


@every(1, when=idle_guests.IDLE_GUESTS.waiting)
def prune_guests() -> None:
    """Do one page a second, so that a backlog never keeps a worker busy."""
    idle_guests.IDLE_GUESTS.take(idle_guests.IDLE_GUESTS.waiting(), 1)
