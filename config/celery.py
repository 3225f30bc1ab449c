"""The Celery application. It does not import Django, which keeps the beat process small.

Pending work is stored as rows in Postgres, and each task is a sweep: it processes whichever rows
are due. Requests never publish messages, and a lost message only delays the work until the next
one.
"""

import logging
from typing import Any

import kombu
from celery import Celery, signals
from celery.app.amqp import AMQP

from config.broker_tls import tls_settings
from config.environment import read_environment

env = read_environment()

SWEEP_SECONDS: dict[str, float] = {}  # Each sweep's interval, filled in by `config.sweeps.every`.


class _BrokerConnection(kombu.Connection):
    def ensure_connection(self, *args: Any, **kwargs: Any) -> Any:
        """Try again every two seconds. Kombu would back off to 30, and outlast a failover."""
        kwargs.setdefault("interval_step", 0)
        return super().ensure_connection(*args, **kwargs)


class _Messaging(AMQP):
    Connection = _BrokerConnection


app = Celery("rollbook", amqp=_Messaging, fixups=[])
app.conf.update(
    beat_scheduler="config.scheduler:Scheduler",
    broker_channel_error_retry=True,
    broker_connection_max_retries=None,
    broker_connection_retry_on_startup=True,
    result_expires=None,
    task_default_queue="sweeps",
    task_ignore_result=True,
    task_publish_retry=False,
    task_routes={"games.tasks.build_tables": {"queue": "solver"}},
    worker_cancel_long_running_tasks_on_connection_loss=True,
    worker_enable_remote_control=False,
    worker_redirect_stdouts=False,
)
if env.broker_url:
    app.conf.update(
        broker_url=env.broker_url,
        # Redis uses the first two options, and AMQP uses the others.
        broker_transport_options=dict.fromkeys(
            ["socket_connect_timeout", "socket_timeout", "read_timeout", "write_timeout"], 5
        ),
        **tls_settings(env.broker_url),
    )
else:
    app.conf.update(
        broker_transport="config.broker:Transport",
        # Kombu requires a URL, but the transport uses only `dsn`.
        broker_url="pgmq://unused.invalid",
        broker_transport_options={
            "dsn": env.direct_url,
            "use_notify": True,
            "notify_throttle_interval_ms": 0,
            "wait_time_seconds": 0,
            "visibility_timeout": 60,
        },
    )


@signals.setup_logging.connect
def keep_json_logs(**_: Any) -> None:
    """Keep the JSON log handler. Celery replaces it unless this signal has a receiver."""
    logging.captureWarnings(True)
