from uuid import uuid4

from django.db.models.functions import Now

from accounts.changes import ACCOUNT_CHANGED, AccountChange
from accounts.webhooks.models import Delivery
from accounts.webhooks.sending import send_due
from config.changes import numbering
from tests.api_client import ok


def register(key, url, **body):
    return ok(key.post("/webhooks", {"url": url, **body}), 201)


def happen(count=1):
    ACCOUNT_CHANGED.record(*(AccountChange(uuid4()) for _ in range(count)))
    numbering.drain()


def send_again():
    """Send the pending deliveries, without waiting for their pauses or leases to run out."""
    Delivery.objects.exclude(next_try_at=None).update(next_try_at=Now())
    send_due()


def deliveries(key, webhook, **query):
    return key.read(f"/webhooks/{webhook['id']}/deliveries", **query)["results"]


def outcomes(key, webhook):
    """The status or the error of each try of the newest delivery."""
    return [each["status"] or each["error"] for each in deliveries(key, webhook)[0]["tries"]]
