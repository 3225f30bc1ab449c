from django.apps import AppConfig


class WebhooksConfig(AppConfig):
    name = "accounts.webhooks"
    needs = ("accounts.keys",)

    def ready(self) -> None:
        from accounts.authentication import key_revoked
        from accounts.webhooks import deliveries, metrics, services
        from config.changes.numbering import numbered
        from config.metrics import DATABASE_READERS

        numbered.connect(deliveries.queue_changes)
        key_revoked.connect(services.stop_for_key)
        DATABASE_READERS.append(metrics.read)
