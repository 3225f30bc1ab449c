"""Decode stored events, upcasting old versions of their data to the current shape."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec

from games.engine.events import FACTS, Fact

Upcaster = Callable[[dict[str, Any]], dict[str, Any]]


@dataclass(frozen=True)
class Step:
    """An upcaster, with the same change in SQL for the analytics views.

    In `sql`, `{data}` stands for the event's data, as jsonb.
    """

    python: Upcaster
    sql: str

    def __call__(self, fields: dict[str, Any]) -> dict[str, Any]:
        return self.python(fields)


# For each event type whose shape has changed, the functions that upgrade its data, starting from
# version 1. Adding one raises the version of new events. Stored events are never changed.
UPCASTERS: dict[str, list[Upcaster]] = {}

_DECODERS = {name: msgspec.json.Decoder(fact) for name, fact in FACTS.items()}


class UnknownEvent(Exception):
    pass


def current_version(event_type: str) -> int:
    return 1 + len(UPCASTERS.get(event_type, ()))


def decode(event_type: str, version: int, data: str) -> Fact:
    current = current_version(event_type)
    if event_type not in FACTS or version > current:
        raise UnknownEvent(f"{event_type} version {version} was written by a later Rollbook.")
    if version == current:
        return _DECODERS[event_type].decode(data)
    fields = msgspec.json.decode(data)
    for upcast in UPCASTERS[event_type][version - 1 :]:
        fields = upcast(fields)
    return msgspec.convert(fields, FACTS[event_type])


def upcast_in_sql(event_type: str) -> str:
    """Return a SQL expression for a stored event's data in its current shape."""
    data = "data"
    for version, step in enumerate(UPCASTERS.get(event_type, ()), 1):
        if not isinstance(step, Step):
            raise TypeError(f"The views read {event_type}, so each upcaster of it must be a Step.")
        upcast = step.sql.replace("{data}", data)
        data = f"(CASE WHEN data_version <= {version} THEN {upcast} ELSE {data} END)"
    return data
