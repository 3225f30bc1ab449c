"""The queue of all mail. Nothing waits on the mail server inside a transaction."""

import logging
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from datetime import timedelta
from smtplib import SMTPRecipientsRefused

import idna
from django.core.mail import get_connection, send_mail
from django.db import OperationalError
from django.utils import timezone

from accounts import letters
from accounts.models import Mail
from config.queues.leased import LeasedQueue
from config.sql import is_lock_timeout

logger = logging.getLogger(__name__)

AT_ONCE = 4  # so that a slow mail holds up no other
RETRY_AFTER = timedelta(minutes=1)
LEASE = timedelta(minutes=5)

MAIL = LeasedQueue("mail", Mail.objects.all, LEASE)


def send_due() -> None:
    """Send what is due, and what falls due meanwhile. Only this thread uses the database."""
    sending: dict[Future[None], Mail] = {}
    with ThreadPoolExecutor(AT_ONCE) as senders:
        while True:
            while len(sending) < AT_ONCE and (taken := MAIL.take(1)):
                [mail] = taken
                if letter := _write(mail):
                    sending[senders.submit(_send, letter, mail.email)] = mail
            if not sending:
                return
            for sent in wait(sending, timeout=1, return_when=FIRST_COMPLETED).done:
                _settle(sending.pop(sent), sent.exception())


def _write(mail: Mail) -> letters.Letter | None:
    """Return the mail's letter, or else drop the mail or postpone it."""
    try:
        letter = letters.write(mail)
    except OperationalError as error:
        if not is_lock_timeout(error):
            raise
        MAIL.postpone(mail)
        return None
    if letter is None:
        mail.delete()
    return letter


def _send(letter: letters.Letter, address: str) -> None:
    recipient = _in_ascii(address)
    server = get_connection()
    try:
        server.open()
        send_mail(letter.subject, letter.text, None, [recipient], connection=server)
    finally:
        with suppress(OSError):  # a mail that was accepted is sent, however the goodbye goes
            server.close()


def _in_ascii(address: str) -> str:
    """By IDNA 2008. Django goes by 2003, which takes straße.example for strasse.example."""
    if address.isascii():
        return address
    name, _, domain = address.rpartition("@")
    return b"@".join([name.encode("ascii"), idna.encode(domain, uts46=True)]).decode()


def _settle(mail: Mail, error: BaseException | None) -> None:
    """Retry a mail that failed for now. Delete one that is refused for good, with its address."""
    if error is None:
        mail.delete()
        return
    code = getattr(error, "smtp_code", 0)
    if isinstance(error, SMTPRecipientsRefused):
        [(code, _)] = error.recipients.values()
    again = isinstance(error, OSError) and code < 500  # SMTP's errors are OSErrors
    cause = f"{type(error).__name__} {code or ''}".strip()  # the error's text can quote the address
    logger.error("%s was %s: %s", mail, "put off" if again else "given up", cause)
    if again:
        MAIL.fail(mail, cause, max(RETRY_AFTER, (timezone.now() - mail.created_at) / 10))
    else:
        mail.delete()
