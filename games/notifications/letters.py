"""The mail that goes with a turn reminder."""

from datetime import datetime
from uuid import UUID

from django.conf import settings
from django.utils import timezone
from django.utils.dates import MONTHS_ALT
from django.utils.translation import gettext as _

from accounts import unsubscribing
from accounts.letters import Letter
from accounts.models import Account, Mail
from config import languages
from games.notifications import reminders
from games.services import reading


def turn_reminder(mail: Mail) -> Letter | None:
    """Compose the mail, unless the player has moved or unsubscribed since it was queued."""
    account = reminders.wanting_mail().filter(email=mail.email).first()
    stored = reading.load(mail.subject_id) if mail.subject_id else None
    if not (account and stored and reminders.is_running_out(stored.game, timezone.now())):
        return None
    game = stored.game
    if not (game.turn and game.turn.deadline and game.seat(game.turn.seat).played_by == account.id):
        return None
    with languages.using(account.language):
        return _reminder(account, game.id, game.turn.deadline)


def _reminder(account: Account, game_id: UUID, deadline: datetime) -> Letter:
    subject = _("Time is running out for your turn on {site}").format(site=settings.SITE_NAME)
    # Translators: a mail. {day} and {year} are numbers, {month} is a name, and {time} is as 18:30.
    text = _(
        "Hello {username},\n\n"
        "It is your turn, and you have until {day} {month} {year}, {time} UTC.\n"
        "After that, the clock plays the turn for you.\n\n"
        "{link}\n\n"
        "You asked {site} for these reminders. To stop them, open this link:\n\n"
        "{unsubscribe}\n"
    ).format(
        username=account.username,
        day=f"{deadline:%d}",
        month=MONTHS_ALT[deadline.month],
        year=deadline.year,
        time=f"{deadline:%H:%M}",
        link=f"{settings.PUBLIC_URL}/games/{game_id}",
        site=settings.SITE_NAME,
        unsubscribe=unsubscribing.link_for(account),
    )
    return Letter(subject, text, unsubscribing.headers_for(account))
