"""Validate the metadata that a key keeps on a game or a player: any small JSON object."""

import json
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiSerializerExtension
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request

from config.api.inputs import Body
from config.api.media import body_of
from config.api.problems import invalid

MAX_BYTES = 2048
MAX_DEPTH = 20

SCHEMA = {
    "type": "object",
    "additionalProperties": True,
    "description": "Any JSON object of up to 2 KiB. Only keys can set it or see it.",
}
EXAMPLE = {"league": "spring", "table": 4}


def to_text(metadata: dict[str, Any]) -> str:
    """Return the compact JSON that is measured and stored."""
    return json.dumps(metadata, ensure_ascii=False, allow_nan=False, separators=(",", ":"))


@extend_schema_field(SCHEMA)
class MetadataField(serializers.Field[Any, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> Any:
        if fault := _fault(data):
            raise serializers.ValidationError(fault)
        return data


class Metadata(Body):
    """A body that is the metadata itself, so it has no fields of its own."""

    example = EXAMPLE

    @classmethod
    def read(cls, request: Request) -> dict[str, Any]:
        if fault := _fault(metadata := body_of(request)):
            raise invalid("metadata", fault)
        return metadata


class MetadataExtension(OpenApiSerializerExtension):
    target_class = Metadata

    def map_serializer(self, auto_schema: Any, direction: Any) -> dict[str, Any]:
        return dict(SCHEMA)


def _fault(metadata: object) -> str | None:
    if not isinstance(metadata, dict):
        return _("Send a JSON object.")
    if _is_deeper(metadata, MAX_DEPTH):
        return _("Metadata may be nested {levels} levels deep at most.").format(levels=MAX_DEPTH)
    try:
        size = len(to_text(metadata).encode())
    except UnicodeEncodeError:
        return _("Metadata may not hold half of a surrogate pair.")
    except ValueError:
        return _("Metadata may not hold a number as large as this.")
    if size > MAX_BYTES:
        return _("Metadata may take {most} bytes as compact JSON, and this takes {size}.").format(
            most=MAX_BYTES, size=size
        )
    return None


def _is_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_is_deeper(part, levels - 1) for part in parts)
