"""Describe each type of change in the OpenAPI schema."""

import re
from typing import Any

from config.api.portable import leave_open
from config.api.structs import components, ref
from config.changes.types import all_types


def type_changes(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """Add `KnownChange`, a union over the types, and let clients send any later type."""
    types, schemas = all_types(), result["components"]["schemas"]
    leave_open(result, types)
    for name, schema in components(*(each.data for each in types.values())).items():
        if schemas.setdefault(name, schema).get("required") != schema.get("required"):
            raise ValueError(f"A change's data is named {name}, which is taken.")
    variants = {name: re.sub(r"[._]", "", name.title()) + "Change" for name in types}
    for name, variant in variants.items():
        own = {"type": {"type": "string", "const": name}, "data": ref(types[name].data.__name__)}
        schemas[variant] = schemas["Change"] | {
            "description": f"A change of the type `{name}`.",
            "properties": schemas["Change"]["properties"] | own,
        }
    schemas["KnownChange"] = {
        "description": "A `Change` of a type that is known today.",
        "oneOf": [ref(variant) for variant in variants.values()],
        "discriminator": {
            "propertyName": "type",
            "mapping": {name: ref(variant)["$ref"] for name, variant in variants.items()},
        },
    }
    return result
