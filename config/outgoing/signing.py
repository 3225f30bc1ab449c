"""Build a webhook's request, signed as Standard Webhooks specifies."""

import base64
import secrets
from datetime import datetime
from typing import NamedTuple

from django.utils import timezone
from standardwebhooks import Webhook

from config.api.media import encode
from config.outgoing.posts import Post


class Message(NamedTuple):
    id: str  # It is the same on each try, so that a receiver can recognise a repeat.
    type: str
    at: datetime
    data: object


def new_secret() -> str:
    return f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"


def signed_post(url: str, secret: str, message: Message) -> Post:
    body = encode({"type": message.type, "timestamp": message.at, "data": message.data})
    now = timezone.now()
    headers = {
        "Content-Type": "application/json",
        "webhook-id": message.id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(secret).sign(message.id, now, body),
    }
    return Post(url, body, headers)
