import asyncio
import os

from django.core.wsgi import get_wsgi_application
from django.db.backends.signals import connection_created

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django_application = get_wsgi_application()

# These need the apps to be loaded.
from accounts.authentication import revoked_keys  # noqa: E402
from accounts.presence.tracker import tracker  # noqa: E402
from accounts.tokens import revoked  # noqa: E402
from config.live.batches import batches  # noqa: E402
from config.server.dispatcher import Dispatcher  # noqa: E402
from games.api.live import missed  # noqa: E402
from games.api.live.listener import listen  # noqa: E402
from games.store.interruptions import check_new_connection, note_uptime  # noqa: E402


async def wake_streams() -> None:
    await asyncio.gather(listen(), batches.send(), missed.keep_checking())


def pulse() -> None:
    """Record that this process is up, and whom it has seen."""
    note_uptime()
    tracker.flush_if_due()


connection_created.connect(check_new_connection)
application = Dispatcher(
    django_application, wake_streams, pulse=pulse, revoked=revoked, revoked_keys=revoked_keys
)
