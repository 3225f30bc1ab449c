"""An email backend that logs mail, for when no SMTP server is configured."""

import logging
from collections.abc import Sequence

from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend

logger = logging.getLogger(__name__)


class LogBackend(BaseEmailBackend):
    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        for message in email_messages:
            fields = {"to": message.to, "subject": str(message.subject), "body": str(message.body)}
            logger.warning("Mail not sent: ROLLBOOK_SMTP_URL is not set", extra={"fields": fields})
        return len(email_messages)
