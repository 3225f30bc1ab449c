"""Routes with which a key manages its own webhooks."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.idempotency import idempotent
from accounts.webhooks import answers, services
from accounts.webhooks.answers import DeliveryStatus, NewWebhook, WebhookDelivery
from accounts.webhooks.deliveries import DELIVERIES
from accounts.webhooks.endpoints import validate_url
from accounts.webhooks.models import Delivery, DisabledReason, Webhook
from config.api import fields
from config.api.inputs import Body, NoBody
from config.api.paging import Page, newest_first, page_of, paginate, read_age_cursor, read_cursor
from config.api.problems import Problem, not_found
from config.api.schema import operation
from config.api.scopes import KeyScope, calling_key
from config.api.strict import StrictPageQuery
from config.api.throttling import limit
from config.api.views import View
from config.changes.views import types_field


class NewWebhookBody(Body):
    example = {"url": answers.EXAMPLE_WEBHOOK.url, "types": answers.EXAMPLE_WEBHOOK.types}

    url = fields.Text(
        max_length=2000, validators=[validate_url], help_text="An https URL at a public address."
    )
    types = types_field("The types of change to post. By default all, and any that are added.")


class WebhookEditBody(Body):
    example = {"enabled": True}

    enabled = fields.Boolean()


class DeliveriesQuery(StrictPageQuery):
    status = fields.Choice(DeliveryStatus, required=False)


class WebhooksBase(View):
    scopes = dict.fromkeys(["GET", "POST", "PATCH", "DELETE"], (KeyScope.WEBHOOKS, KeyScope.READ))
    throttle_classes = [
        limit("webhook_write", per_account=True, on=method) for method in ("POST", "PATCH")
    ]

    def own(self) -> QuerySet[Webhook]:
        return Webhook.objects.filter(key_id=calling_key(self.request).id)

    def find(self, webhook_id: UUID) -> Webhook:
        if webhook := self.own().filter(id=webhook_id).first():
            return webhook
        raise not_found(_("This key has no such webhook."))


class WebhooksView(WebhooksBase):
    @operation(
        "list_webhooks",
        "List this key's webhooks",
        query=StrictPageQuery,
        answer=page_of(answers.Webhook),
        example=Page([answers.EXAMPLE_WEBHOOK], None),
    )
    def get(self, request: Request) -> Response:
        """Newest first."""
        query = StrictPageQuery.read(request)
        rows = newest_first(self.own(), read_age_cursor(query))[: query["limit"] + 1]
        found = list(map(answers.Webhook.of, rows))
        return Response(paginate(request, found, query["limit"], lambda it: (it.created_at, it.id)))

    @operation(
        "create_webhook",
        "Create a webhook",
        body=NewWebhookBody,
        status=201,
        answer=NewWebhook,
        example=answers.EXAMPLE_NEW_WEBHOOK,
        errors={409: ["too_many_webhooks"]},
    )
    def post(self, request: Request) -> Response:
        """Each change from now on is posted to the URL as `{type, timestamp, data}`.

        Posts are signed as Standard Webhooks specifies, and `webhook-id` is the change's `id`.
        """
        key, body = calling_key(request), NewWebhookBody.read(request)
        webhook = services.create(key, body["url"], body.get("types"))
        headers = {"Location": f"/api/v1/webhooks/{webhook.id}", "Cache-Control": "no-store"}
        return Response(NewWebhook.of(webhook), 201, headers=headers)


class WebhookView(WebhooksBase):
    @operation(
        "get_webhook", "Get a webhook", answer=answers.Webhook, example=answers.EXAMPLE_WEBHOOK
    )
    def get(self, request: Request, id: UUID) -> Response:
        """It shows whether the webhook is failing, or has been switched off."""
        return Response(answers.Webhook.of(self.find(id)))

    @operation(
        "edit_webhook",
        "Switch a webhook off or on",
        body=WebhookEditBody,
        answer=answers.Webhook,
        example=answers.EXAMPLE_WEBHOOK,
    )
    def patch(self, request: Request, id: UUID) -> Response:
        """Nothing is queued while it is off. Read what it missed from `GET /changes`."""
        webhook = self.own().filter(id=id)
        if WebhookEditBody.read(request)["enabled"]:
            services.enable(webhook)
        else:
            services.disable(webhook, DisabledReason.MANUAL)
        return Response(answers.Webhook.of(self.find(id)))

    @operation("delete_webhook", "Delete a webhook", status=204)
    def delete(self, request: Request, id: UUID) -> Response:
        """Its pending deliveries are not sent."""
        self.find(id).delete()
        return Response(status=204)


class DeliveriesView(WebhooksBase):
    @operation(
        "list_webhook_deliveries",
        "List a webhook's deliveries",
        query=DeliveriesQuery,
        answer=page_of(WebhookDelivery),
        example=Page([answers.EXAMPLE_DELIVERY], None),
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Newest change first. They are kept for 14 days."""
        query, rows = DeliveriesQuery.read(request), _deliveries_to(self.find(id))
        if before := read_cursor(query, int):
            rows = rows.filter(change_id__lt=before)
        rows = rows.filter(**_IN_STATUS.get(query.get("status"), {})).order_by("-change_id")
        found = list(rows[: query["limit"] + 1])
        page = paginate(request, found, query["limit"], lambda row: row.change_id)
        return Response(Page(list(map(WebhookDelivery.of, page.results)), page.next))


class RetryView(WebhooksBase):
    @idempotent
    @operation(
        "retry_webhook_delivery",
        "Send a delivery again",
        body=NoBody,
        status=202,
        answer=WebhookDelivery,
        example=answers.EXAMPLE_DELIVERY,
        errors={409: ["webhook_disabled"], 422: ["idempotency_key_reused"]},
    )
    def post(self, request: Request, id: UUID, delivery: UUID) -> Response:
        """It is sent at once, even if it was delivered before, and gets a new day of retries."""
        webhook = self.find(id)
        NoBody.read(request)
        if not webhook.enabled:
            raise Problem(409, "webhook_disabled", _("This webhook is off. Switch it on first."))
        rows = _deliveries_to(webhook).filter(id=delivery)
        DELIVERIES.try_again(rows)
        if not (row := rows.first()):
            raise not_found(_("This webhook has no such delivery."))
        return Response(WebhookDelivery.of(row), 202)


_IN_STATUS: dict[DeliveryStatus | None, dict[str, Any]] = {
    DeliveryStatus.PENDING: {"delivered_at": None, "next_try_at__isnull": False},
    DeliveryStatus.DELIVERED: {"delivered_at__isnull": False},
    DeliveryStatus.FAILED: {"delivered_at": None, "next_try_at": None},
}


def _deliveries_to(webhook: Webhook) -> QuerySet[Delivery]:
    return Delivery.objects.filter(webhook=webhook).select_related("change")
