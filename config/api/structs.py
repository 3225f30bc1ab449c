"""Generate the schema of responses from the msgspec structs that encode them."""

from itertools import product
from typing import Any

import msgspec
from drf_spectacular.extensions import OpenApiSerializerExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent
from drf_spectacular.utils import Direction
from msgspec import inspect

JSONSchema = dict[str, Any]

# Set this in a field's `extra_json_schema` if its struct omits defaults, to mark it optional.
_RARE = "x-may-be-absent"


def ref(name: str) -> JSONSchema:
    return {"$ref": f"#/components/schemas/{name}"}


def components(*structs: type) -> dict[str, JSONSchema]:
    """Return the schemas of these structs and of all the types that they contain, by name."""
    _, found = msgspec.json.schema_components(structs, ref_template=ref("{name}")["$ref"])
    for struct in inspect.multi_type_info(structs):
        _add_formats(struct, {}, dict(found))
    return {name: _for_answers(schema) for name, schema in found.items()}


def _add_formats(kind: inspect.Type, schema: JSONSchema, unseen: dict[str, JSONSchema]) -> None:
    """Add `format` to times and floats, or generated clients treat them as text and decimals."""
    match kind:
        case inspect.DateTimeType() if schema.get("type") == "string":
            schema["format"] = "date-time"
        case inspect.FloatType() if schema.get("type") == "number":
            schema["format"] = "double"
        case inspect.Metadata():
            _add_formats(kind.type, schema, unseen)
        case inspect.CollectionType():
            _add_formats(kind.item_type, schema.get("items", {}), unseen)
        case inspect.DictType():
            _add_formats(kind.value_type, schema.get("additionalProperties", {}), unseen)
        case inspect.UnionType():
            for member, option in product(kind.types, schema.get("anyOf", [schema])):
                _add_formats(member, option, unseen)
        case inspect.StructType() | inspect.DataclassType() if kind.cls.__name__ in unseen:
            properties = unseen.pop(kind.cls.__name__)["properties"]
            for field in kind.fields:
                _add_formats(field.type, properties[field.encode_name], unseen)


def _for_answers(schema: JSONSchema) -> JSONSchema:
    schema.pop("title")
    schema["description"] = " ".join(schema.get("description", "").split())
    if values := schema.pop("enum", None):
        # Describe it as a plain string, so that adding a value later breaks no client.
        schema |= {"type": "string", "examples": values}
        schema["description"] += f" Known values: {', '.join(values)}."
    else:
        always = (name for name, field in schema["properties"].items() if not field.pop(_RARE, 0))
        schema["required"] = list(always)
        for field in schema["properties"].values():
            field.pop("default", None)
            if "enum" in field:  # This is a tagged union's tag.
                field.setdefault("type", "string")
    schema["description"] = schema["description"].strip()
    return {key: value for key, value in schema.items() if value != ""}


class StructExtension(OpenApiSerializerExtension):
    target_class = "msgspec.Struct"
    match_subclasses = True

    def get_name(self, auto_schema: AutoSchema, direction: Direction) -> str:
        return str(self.target.__name__)

    def get_identity(self, auto_schema: AutoSchema, direction: Direction) -> str:
        return self.get_name(auto_schema, direction)

    def map_serializer(self, auto_schema: AutoSchema, direction: Direction) -> JSONSchema:
        schemas = components(self.target)
        own = schemas.pop(self.target.__name__)
        for name, schema in schemas.items():
            component = ResolvedComponent(name, ResolvedComponent.SCHEMA, schema, name)
            auto_schema.registry.register_on_missing(component)
        return own
