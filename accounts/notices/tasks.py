from functools import partial

from celery.worker import state

from accounts.notices import inbox, outbox
from accounts.notices.outbox import Channel
from config.sweeps import every


@every(0.2, when=partial(outbox.due, Channel.PUSH))
def send_pushes() -> None:
    _send(Channel.PUSH)


@every(0.2, when=partial(outbox.due, Channel.WEBHOOK))
def send_webhooks() -> None:
    _send(Channel.WEBHOOK)


@every(0.5, when=inbox.DELAYED.waiting)
def write_delayed_notices() -> None:
    inbox.DELAYED.drain(200)


@every(60, when=inbox.expired)
def clear_old_notices() -> None:
    inbox.clear_expired()


def _send(channel: Channel) -> None:
    from accounts.notices.sending import send_due  # an HTTP client, which many sites never need

    send_due(channel, is_stopping=lambda: state.should_stop is not None)
