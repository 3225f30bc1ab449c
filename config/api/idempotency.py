"""Tell a retry from a new request, by its `Idempotency-Key`."""

import hashlib
import json
from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from config.api.media import body_of
from config.api.problems import Problem, invalid

MAX_KEY_LENGTH = 255

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "maxLength": MAX_KEY_LENGTH},
    OpenApiParameter.HEADER,
    description="Send a new one with each command, and the same one with each retry of it.",
)

_canonical = json.JSONEncoder(sort_keys=True).encode


class KeyReused(Problem):
    def __init__(self) -> None:
        detail = _("This Idempotency-Key was used for another request; send a new one.")
        super().__init__(422, "idempotency_key_reused", detail)


@dataclass(frozen=True, slots=True)
class Key:
    """Hashes of an account's idempotency key, and of the request that it came with."""

    hash: UUID
    request: UUID

    @classmethod
    def of(cls, account_id: UUID, key: str, request: bytes) -> "Key":
        return cls(_digest(account_id.bytes + key.encode()), _digest(request))


def key_of(request: Request, account_id: UUID) -> Key | None:
    text = request.META.get("HTTP_IDEMPOTENCY_KEY", "").strip()
    if len(text) > MAX_KEY_LENGTH:
        raise invalid(
            "Idempotency-Key", _("A key is at most {most} characters.").format(most=MAX_KEY_LENGTH)
        )
    return Key.of(account_id, text, _fingerprint(request)) if text else None


def _fingerprint(request: Request) -> bytes:
    """Return bytes that identify the request by its path and body, ignoring the JSON's layout."""
    try:
        body = _canonical(body_of(request)).encode()
    except (Problem, RecursionError):
        body = request.body
    return request.path_info.lower().encode() + b" " + body


def _digest(data: bytes) -> UUID:
    return UUID(bytes=hashlib.blake2b(data, digest_size=16).digest())
