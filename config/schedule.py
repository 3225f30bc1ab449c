"""Print every app's sweeps as JSON, for beat to read.

Each has its interval, its queue, and an SQL condition that is true when it has work.
"""

import json

import django
from django.utils.module_loading import autodiscover_modules
from psycopg.sql import quote

from config.celery import SWEEP_SECONDS
from config.sweeps import SWEEPS, Due


def schedule() -> dict[str, tuple[float, str, str]]:
    autodiscover_modules("tasks")
    return {
        name: (SWEEP_SECONDS[name], queue, " OR ".join(map(_exists, when)) or "true")
        for name, (queue, when) in SWEEPS.items()
    }


def _exists(due: Due) -> str:
    sql, params = due().order_by().query.sql_with_params()
    return f"EXISTS ({sql % tuple(map(quote, params))})"


if __name__ == "__main__":
    django.setup()
    print(json.dumps(schedule()))
