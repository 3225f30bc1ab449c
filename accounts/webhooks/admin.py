"""Admin pages for webhooks and their deliveries. A webhook's secret is never shown."""

from typing import Any

import msgspec
from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from accounts.webhooks import services
from accounts.webhooks.answers import DeliveryStatus, WebhookTry
from accounts.webhooks.deliveries import DELIVERIES
from accounts.webhooks.models import Delivery, DisabledReason, Webhook


class ActionsOnlyAdmin(admin.ModelAdmin[Any]):
    """Rows cannot be added or edited here. The permission to change them allows the actions."""

    def has_act_permission(self, request: HttpRequest) -> bool:
        return super().has_change_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


@admin.register(Webhook)
class WebhookAdmin(ActionsOnlyAdmin):
    list_display = ["url", "key_name", "is_on", "disabled_reason", "failing_since", "deliveries"]
    fields = ["url", "key_name", "types", "is_on", "disabled_at", "disabled_reason", "deliveries"]
    list_filter = ["disabled_reason", ("failing_since", admin.EmptyFieldListFilter), "key_name"]
    ordering = ["-created_at"]
    actions = ["switch_off", "switch_on"]

    @admin.display(description="on", boolean=True)
    def is_on(self, webhook: Webhook) -> bool:
        return webhook.enabled

    @admin.display
    def deliveries(self, webhook: Webhook) -> str:
        page = reverse("admin:webhooks_delivery_changelist")
        return format_html('<a href="{}?webhook__id__exact={}">Deliveries</a>', page, webhook.id)

    @admin.action(description="Switch selected webhooks off", permissions=["act"])
    def switch_off(self, request: HttpRequest, webhooks: QuerySet[Webhook]) -> None:
        count = services.disable(webhooks, DisabledReason.MANUAL)
        self.message_user(request, f"Switched off: {count}.")

    @admin.action(description="Switch selected webhooks on", permissions=["act"])
    def switch_on(self, request: HttpRequest, webhooks: QuerySet[Webhook]) -> None:
        self.message_user(request, f"Switched on: {services.enable(webhooks)}.")


@admin.register(Delivery)
class DeliveryAdmin(ActionsOnlyAdmin):
    list_display = ["change", "webhook__url", "status", "queued_at", "error", "next_try_at"]
    fields = ["change", "webhook", "status", "queued_at", "next_try_at", "each_try"]
    list_select_related = ["change", "webhook"]
    list_filter = [("error", admin.EmptyFieldListFilter), "webhook"]
    show_full_result_count = False
    ordering = ["-queued_at"]
    actions = ["try_again"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Delivery]:
        """Leave out the deliveries of deleted webhooks, which only wait to expire."""
        return super().get_queryset(request).filter(webhook__in=Webhook.objects.all())

    @admin.display
    def status(self, delivery: Delivery) -> str:
        return DeliveryStatus.of(delivery)

    @admin.display(description="tries")
    def each_try(self, delivery: Delivery) -> str:
        rows = (
            (f"{each.at:%Y-%m-%d %H:%M:%S}", each.status or each.error, each.duration_ms)
            for each in msgspec.convert(delivery.tries, list[WebhookTry])
        )
        return format_html_join("", "{}: {} after {} ms<br>", rows)

    @admin.action(description="Send selected deliveries again", permissions=["act"])
    def try_again(self, request: HttpRequest, deliveries: QuerySet[Delivery]) -> None:
        self.message_user(request, f"Queued again: {DELIVERIES.try_again(deliveries)}.")

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False
