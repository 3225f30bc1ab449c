"""Postprocessing hooks for drf-spectacular that are specific to games."""

from typing import Any

from accounts.preferences import NoticeKind
from config.api.portable import leave_open
from config.api.structs import components, ref
from games.engine.events import FACTS
from games.rules import RULESETS


def link_games(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """Add OpenAPI links from a created game to every operation that takes its id."""
    paths = result["paths"]
    paths["/api/v1/games"]["post"]["responses"]["201"]["links"] = {
        operation["operationId"]: {
            "operationId": operation["operationId"],
            "parameters": {"id": "$response.body#/id"},
        }
        for path, methods in paths.items()
        if path.startswith("/api/v1/games/{id}")
        for operation in methods.values()
    }
    return result


def name_rulesets(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """List the rulesets in the description of each path parameter that takes one.

    The parameter is not an enum, because later releases may add rulesets.
    """
    operations = ((path, op) for path, ops in result["paths"].items() for op in ops.values())
    for path, operation in operations:
        for parameter in operation.get("parameters", ()):
            name = "id" if path.startswith("/api/v1/rulesets/") else "ruleset"
            if (parameter["in"], parameter["name"]) == ("path", name):
                built_in = ", ".join(f"`{id}`" for id in RULESETS)
                parameter["description"] = f"One of {built_in}, or the id of house rules."
                parameter["example"] = next(iter(RULESETS))
    return result


def open_growing_enums(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """Make rulesets and notice kinds plain strings in the schema, instead of enums.

    An app may receive a value that is newer than its generated client, and must be able to send it
    back.
    """
    leave_open(result, RULESETS)
    leave_open(result, list(NoticeKind))
    return result


def type_events(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """Make `Event` a union over the event types."""
    schemas = result["components"]["schemas"]
    envelope = schemas["Event"]

    def variant(description: str, event_type: object, data: object) -> dict[str, Any]:
        properties = {**envelope["properties"], "type": event_type, "data": data}
        return {**envelope, "description": description, "properties": properties}

    schemas |= components(*FACTS.values())
    variants = {
        f"{fact.__name__}Event": variant(
            schemas[fact.__name__]["description"],
            {"type": "string", "const": name},
            ref(fact.__name__),
        )
        for name, fact in FACTS.items()
    }
    schemas["KnownEvent"] = {
        "description": "An `Event` of a type that is known today, for generators that need a tag.",
        "oneOf": [ref(name) for name in variants],
        "discriminator": {
            "propertyName": "type",
            "mapping": {tag: ref(name)["$ref"] for tag, name in zip(FACTS, variants, strict=True)},
        },
    }
    variants["OtherEvent"] = variant(
        "A type added in a later release. Its frame still holds the whole game.",
        {"type": "string", "not": {"enum": list(FACTS)}},
        {"type": "object", "additionalProperties": True},
    )
    schemas |= variants
    schemas["Event"] = {
        "description": "Something that happened in a game. `seq` counts from 1, with no gaps.",
        # Client generators ignore `not`, so with `oneOf` they would find two matching variants.
        # With `anyOf` they take the first.
        "anyOf": [ref(name) for name in variants],
    }
    result["components"]["schemas"] = dict(sorted(schemas.items()))
    return result
