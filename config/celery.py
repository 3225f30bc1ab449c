"""The Celery application.

Work is rows in Postgres, and each task is a sweep over what is due. Requests never publish, and
a lost message costs only the wait for the next one.
"""

import os
from typing import Any

from celery import Celery, signals
from django.conf import settings

from config.environment import read_environment
from config.sql import drop_dead_connection

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
env = read_environment()

SWEEP_SECONDS = {
    "accounts.tasks.send_password_resets": 2,
    "accounts.tasks.clear_expired": 3600,
    "games.tasks.drain_outbox": 1,
    "games.tasks.expire_deadlines": 1,
    "games.tasks.expire_idle_games": 60,
    "games.tasks.evict_deleted_accounts": 2,
    "games.tasks.move_bots": 0.5,
    "games.tasks.review_games": 2,
}
if env.build_tables:
    SWEEP_SECONDS["games.tasks.build_tables"] = 5

app = Celery("rollbook")
app.conf.update(
    beat_schedule={
        task: {"task": task, "schedule": seconds, "options": {"expires": max(seconds, 5)}}
        for task, seconds in SWEEP_SECONDS.items()
    },
    beat_scheduler="celery.beat:Scheduler",  # in memory: no file for a crash to spoil
    broker_channel_error_retry=True,
    broker_connection_max_retries=None,
    broker_connection_retry_on_startup=True,
    task_default_queue="sweeps",
    task_ignore_result=True,
    task_routes={"games.tasks.build_tables": {"queue": "solver"}},
    worker_enable_remote_control=False,
    CELERY_DB_REUSE_MAX=1_000_000,  # or Celery reconnects around every task
)
if env.broker_url:
    app.conf.update(broker_url=env.broker_url)
else:
    app.conf.update(
        broker_transport="config.broker:Transport",
        broker_url="pgmq://unused.invalid",  # Kombu wants a URL; the transport goes by `dsn` alone
        broker_transport_options={
            "dsn": settings.DATABASE_DIRECT_URL,
            "use_notify": True,
            "notify_throttle_interval_ms": 0,
            "wait_time_seconds": 0,
            "visibility_timeout": 60,
        },
    )
app.autodiscover_tasks(["accounts", "games"])

signals.task_prerun.connect(drop_dead_connection)


@signals.setup_logging.connect
def keep_django_logging(**_: Any) -> None:
    """Listening at all stops Celery from replacing the JSON handler."""
