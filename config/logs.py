"""Logs as one JSON object a line, each with the id of the request that caused it."""

import json
import logging
import re
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any
from uuid import UUID, uuid4

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_PRIVATE_ID = re.compile(r"-[0-9a-f]{4}-8[0-9a-f]{3}-[0-9a-f]{4}-[0-9a-f]{12}", re.IGNORECASE)
KEY_PREFIX = "rbk_"
_KEY = re.compile(rf"{KEY_PREFIX}[\w-]{{31,}}", re.ASCII)  # longer than any username


def private_id(like: UUID | None = None) -> UUID:
    """Return a random UUID that is marked, as version 8, to be hidden in logs."""
    digits = (like or uuid4()).hex
    return UUID(f"{digits[:12]}8{digits[13:]}")


def hide_private_ids(text: str) -> str:
    """Cut each id from `private_id` down to its first eight digits."""
    return _PRIVATE_ID.sub("-...", text)


def hide_keys(text: str) -> str:
    """Remove any key, such as one that a client put in a path or in `X-Request-Id`."""
    return _KEY.sub(f"{KEY_PREFIX}...", text) if KEY_PREFIX in text else text


class JSONFormatter(logging.Formatter):
    """Formats a record as JSON, with any fields that were given as `extra={"fields": {...}}`."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if current := request_id.get():
            line["request_id"] = current
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return hide_keys(hide_private_ids(json.dumps(line)))


def logging_config(level: str) -> dict[str, Any]:
    # Skip collecting what no line shows, as "Optimization" in Python's logging HOWTO suggests.
    logging._srcfile = None
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": JSONFormatter}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {
            "accounts": {"level": level},
            "config": {"level": level},
            "games": {"level": level},
            # An outage is reported by whoever needed the connection, and in one line.
            "psycopg.pool": {"level": "ERROR"},
            "django": {"handlers": [], "level": "ERROR"},
            # Every request has its line already; this one would repeat each 503 as an error.
            "django.request": {"level": "CRITICAL"},
        },
    }
