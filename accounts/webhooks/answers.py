"""Response bodies of the webhook routes."""

from datetime import datetime
from enum import StrEnum, auto
from typing import Self
from uuid import UUID

import msgspec
from msgspec import Struct

from accounts.api.answers import EXAMPLE_TIME
from accounts.webhooks import models
from config.changes.reading import ChangeId
from config.outgoing.posts import Sent


class TryError(StrEnum):
    """Why a try got no answer."""

    TIMEOUT = auto()
    ADDRESS_REFUSED = auto()
    UNKNOWN_HOST = auto()
    TLS_FAILED = auto()
    CONNECTION_FAILED = auto()


_ERRORS = {  # by the name of the exception
    "": None,
    "TimeoutError": TryError.TIMEOUT,
    "AddressRefused": TryError.ADDRESS_REFUSED,
    "ClientConnectorDNSError": TryError.UNKNOWN_HOST,
    "ClientConnectorCertificateError": TryError.TLS_FAILED,
    "ClientConnectorSSLError": TryError.TLS_FAILED,
}


class DeliveryStatus(StrEnum):
    PENDING = auto()
    DELIVERED = auto()
    FAILED = auto()

    @classmethod
    def of(cls, row: models.Delivery) -> "DeliveryStatus":
        if row.delivered_at:
            return cls.DELIVERED
        return cls.PENDING if row.next_try_at else cls.FAILED


class Webhook(Struct):
    """A URL that is posted each change. `types` is null if it gets every type.

    `failing_since` is null if the last try succeeded. `disabled_reason` is `failing` if Rollbook
    switched it off, and `manual` if its key or staff did.
    """

    id: UUID
    url: str
    types: list[str] | None
    created_at: datetime
    enabled: bool = True
    failing_since: datetime | None = None
    disabled_at: datetime | None = None
    disabled_reason: str | None = None

    @classmethod
    def of(cls, row: models.Webhook) -> Self:
        fields = {name: getattr(row, name) for name in cls.__struct_fields__}
        fields["disabled_reason"] = row.disabled_reason or None
        return cls(**fields)


class NewWebhook(Webhook, kw_only=True):
    """A new webhook, with the `secret` that signs its posts. Store it: it is never shown again."""

    secret: str


class WebhookTry(Struct):
    """One post. It has the answer's HTTP `status`, or else an `error`."""

    at: datetime
    status: int | None
    error: TryError | None
    duration_ms: int

    @classmethod
    def of(cls, sent: Sent) -> Self:
        error = _ERRORS.get(sent.outcome.error, TryError.CONNECTION_FAILED)
        return cls(sent.started_at, sent.outcome.status or None, error, round(1000 * sent.seconds))


class WebhookDelivery(Struct):
    """One change on its way to a webhook, with its tries, oldest first."""

    id: UUID
    change_id: str
    type: str
    status: DeliveryStatus
    next_try_at: datetime | None
    tries: list[WebhookTry]

    @classmethod
    def of(cls, row: models.Delivery) -> Self:
        return cls(
            id=row.id,
            change_id=str(ChangeId.of(row.change)),
            type=row.change.type,
            status=DeliveryStatus.of(row),
            next_try_at=row.next_try_at,
            tries=msgspec.convert(row.tries, list[WebhookTry]),
        )


EXAMPLE_WEBHOOK = Webhook(
    UUID("3f6b1d52-9c0e-4a7d-8b24-6e5a0c9d7f13"),
    "https://studio.example/rollbook",
    ["account.deleted"],
    EXAMPLE_TIME,
)
EXAMPLE_NEW_WEBHOOK = NewWebhook(**msgspec.structs.asdict(EXAMPLE_WEBHOOK), secret="whsec_example")
EXAMPLE_DELIVERY = WebhookDelivery(
    id=UUID("a41e7c09-2d5b-4f38-9a6c-0b8d3e1f5c72"),
    change_id=str(ChangeId(7, "5c1f09ab")),
    type="account.deleted",
    status=DeliveryStatus.PENDING,
    next_try_at=EXAMPLE_TIME,
    tries=[WebhookTry(EXAMPLE_TIME, 503, None, 42)],
)
