from celery.worker import state

from accounts.webhooks import deliveries
from config.sweeps import every


@every(0.2, when=deliveries.webhooks_with_work)
def send_deliveries() -> None:
    from accounts.webhooks.sending import send_due  # an HTTP client, which many sites never need

    send_due(is_stopping=lambda: state.should_stop is not None)


@every(3600)
def clear_old_deliveries() -> None:
    deliveries.clear_expired()
