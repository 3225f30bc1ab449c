"""Postprocessing hooks that rewrite the schema into forms that client generators understand."""

import os
import re
from collections.abc import Collection, Iterator
from typing import Any

from config.api.structs import JSONSchema, ref


def nodes(value: object) -> Iterator[JSONSchema]:
    """Yield every object in the document, parents before children, skipping examples."""
    if isinstance(value, dict):
        yield value
        for name, part in list(value.items()):
            if name != "examples":
                yield from nodes(part)
    elif isinstance(value, list):
        for part in value:
            yield from nodes(part)


def name_unions(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """Give each tagged union of structs a named component.

    Generators turn an unnamed union into one class that requires every member's fields. The name is
    the members' common suffix: `Move` for `RollMove` and `ScoreMove`.
    """
    schemas = result["components"]["schemas"]
    for node in [node for node in nodes(result) if "discriminator" in node and "anyOf" in node]:
        union = {"oneOf": node.pop("anyOf"), "discriminator": node.pop("discriminator")}
        members = [member["$ref"].rpartition("/")[2] for member in union["oneOf"]]
        ending = os.path.commonprefix([member[::-1] for member in members])[::-1]  # noqa: RUF071
        name = re.sub("^[^A-Z]*", "", ending) or "Or".join(members)
        if schemas.setdefault(name, union) != union:
            raise ValueError(f"The union of {members} would be named {name}, which is taken.")
        node |= ref(name)
    result["components"]["schemas"] = dict(sorted(schemas.items()))
    return result


def mark_downloads(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """Mark content that is neither JSON nor text as binary, so that clients do not parse it."""
    for node in nodes(result["paths"]):
        for media_type, content in node.get("content", {}).items():
            if not re.fullmatch(r"text/.+|application/(.+\+)?json", media_type):
                content["schema"] |= {"format": "binary"}
    return result


def name_enum_members(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """Give uppercase member names to enums that would clash with Kotlin's enum properties."""
    for node in nodes(result):
        if {"name", "ordinal", "entries", "value"} & set(node.get("enum", ())):
            node["x-enum-varnames"] = [value.upper() for value in node["enum"]]
    return result


def leave_open(result: dict[str, Any], values: Collection[str]) -> None:
    """Replace each enum of these values with a plain string, so that clients can send new ones."""
    for node in nodes(result):
        if set(node.get("enum", ())) - {None} == set(values):
            known = node["x-extensible-enum"] = [value for value in node.pop("enum") if value]
            said = f"{node.get('description', '')} Known values: {', '.join(known)}."
            node["description"] = said.strip()
