"""The queue of outgoing mail. No transaction stays open while the mail server is contacted."""

import logging
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from datetime import timedelta
from smtplib import SMTPRecipientsRefused

import idna
from django.core.mail import EmailMessage, get_connection
from django.db import OperationalError
from django.utils import timezone

from accounts import letters
from accounts.models import Mail
from config.queues.leased import LeasedQueue
from config.sql import is_lock_timeout

logger = logging.getLogger(__name__)

AT_ONCE = 4  # Mails are sent in parallel, so that a slow one does not delay the others.
RETRY_AFTER = timedelta(minutes=1)
LEASE = timedelta(minutes=5)

MAIL = LeasedQueue("mail", Mail.objects.all, LEASE)


def send_due() -> None:
    """Send mail until none is due. Only the calling thread uses the database."""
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
    """Compose the mail. Return None if it was dropped as needless, or postponed by a lock."""
    try:
        letter = letters.write(mail)
    except OperationalError as error:
        if not is_lock_timeout(error):
            raise
        MAIL.postpone(mail)
        return None
    if letter is None:
        MAIL.remove([mail])
    return letter


def _send(letter: letters.Letter, address: str) -> None:
    recipient = _in_ascii(address)
    server = get_connection()
    try:
        server.open()
        EmailMessage(
            letter.subject,
            letter.text,
            to=[recipient],
            connection=server,
            headers={**letter.headers},
        ).send()
    finally:
        # A mail that the server accepted is sent, even if closing the connection fails.
        with suppress(OSError):
            server.close()


def _in_ascii(address: str) -> str:
    """Encode the address's domain with IDNA 2008.

    Django uses IDNA 2003, which would turn straße.example into strasse.example, another domain.
    """
    if address.isascii():
        return address
    name, _, domain = address.rpartition("@")
    return b"@".join([name.encode("ascii"), idna.encode(domain, uts46=True)]).decode()


def _settle(mail: Mail, error: BaseException | None) -> None:
    """Schedule a retry after a temporary failure. Otherwise delete the mail and its address."""
    if error is None:
        MAIL.remove([mail])
        return
    code = getattr(error, "smtp_code", 0)
    if isinstance(error, SMTPRecipientsRefused):
        [(code, _)] = error.recipients.values()
    again = isinstance(error, OSError) and code < 500  # SMTP errors are subclasses of OSError.
    cause = f"{type(error).__name__} {code or ''}".strip()  # the error's text can quote the address
    logger.error("%s was %s: %s", mail, "put off" if again else "given up", cause)
    if again:
        MAIL.fail(mail, cause, max(RETRY_AFTER, (timezone.now() - mail.created_at) / 10))
    else:
        MAIL.remove([mail])
