"""The mail that goes with a turn reminder."""

from django.conf import settings
from django.utils import timezone

from accounts import unsubscribing
from accounts.letters import Letter
from accounts.models import Mail
from games.notifications import reminders
from games.services import reading

_SUBJECT = "Time is running out for your turn on {site}"
_TEXT = """\
Hello {username},

It is your turn, and you have until {deadline:%d %B %Y, %H:%M} UTC.
After that, the clock plays the turn for you.

{url}/games/{game_id}

You asked {site} for these reminders. To stop them, open this link:

{unsubscribe}
"""


def turn_reminder(mail: Mail) -> Letter | None:
    """Compose the mail, unless the player has moved or unsubscribed since it was queued."""
    account = reminders.wanting_mail().filter(email=mail.email).first()
    stored = reading.load(mail.subject_id) if mail.subject_id else None
    if not (account and stored and reminders.is_running_out(stored.game, timezone.now())):
        return None
    game = stored.game
    if not (game.turn and game.seat(game.turn.seat).played_by == account.id):
        return None
    words = {
        "site": settings.SITE_NAME,
        "url": settings.PUBLIC_URL,
        "username": account.username,
        "game_id": game.id,
        "deadline": game.turn.deadline,
        "unsubscribe": unsubscribing.link_for(account),
    }
    headers = unsubscribing.headers_for(account)
    return Letter(_SUBJECT.format_map(words), _TEXT.format_map(words), headers)
