"""Describe routes in the OpenAPI schema."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy, deepcopy
from functools import wraps
from http import HTTPStatus
from typing import Any, TypeVar, cast

import msgspec
from django.dispatch import Signal
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent
from drf_spectacular.utils import OpenApiExample, OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from config.api import problems
from config.api.inputs import Body, Query
from config.api.media import encode
from config.api.scopes import AnyOf
from config.api.structs import components, ref
from config.languages.tags import PARAMETER

Method = TypeVar("Method", bound=Callable[..., Any])
Errors = Mapping[int, Iterable[str]]

_PROBLEM = {
    "type": "object",
    "description": "An RFC 9457 problem. Act on `code`, and show `detail`.",
    "properties": {
        "type": {"type": "string"},
        "title": {"type": "string"},
        "status": {"type": "integer"},
        "code": {"type": "string"},
        "detail": {"type": "string"},
        "errors": {
            "type": "array",
            "items": ref("FieldError"),
            "description": "With `invalid`.",
        },
        "version": {"type": "integer", "description": "With `stale_version`: the current one."},
        "nearest": {
            "type": "array",
            "items": {"type": "integer"},
            "description": "With `impossible_points`: the closest scores that the box can hold.",
        },
        "suspended": {
            "type": "boolean",
            "description": "With `invalid_credentials`: they were right, but of a banned account.",
        },
    },
    "required": ["type", "title", "status", "code", "detail"],
}

_LANG = {
    "in": "query",
    "name": PARAMETER,
    "schema": {"type": "string"},
    "description": "The language of text for people: a tag, `auto` or `account`.",
}

# Sent with `answer`, `request` and `is_public` before any route's `Response` is encoded. Receivers
# may change the answer in place.
answering = Signal()


def operation(
    operation_id: str,
    summary: str,
    *,
    answer: Any = None,
    example: Any = None,
    status: int = 200,
    media_type: str = "application/json",
    body: type[Body] | None = None,
    query: type[Query] | None = None,
    errors: Errors | None = None,
    parameters: Sequence[Any] = (),
    other_answers: Mapping[int, str] | None = None,
    also: Sequence[int] = (),
) -> Callable[[Method], Method]:
    """Describe a view's method in the schema. Its docstring becomes the description.

    `answer` is the response's struct class or JSON schema, and `example` is an instance of it.
    `errors` maps statuses to the route's own error codes, and `Schema` adds the generic ones.
    `also` lists other statuses that have the same answer. Without `query`, every query parameter
    but `lang` is refused.
    """
    shown = msgspec.json.decode(encode(example))
    examples = [OpenApiExample("Example", shown, media_type=media_type)] if answer else []
    responses: dict[Any, Any] = {
        **{
            (code, media_type): OpenApiResponse(answer, HTTPStatus(code).phrase, examples)
            for code in (status, *also)
        },
        **{code: OpenApiResponse(None, text) for code, text in (other_answers or {}).items()},
    }
    describe = extend_schema(
        operation_id=operation_id,
        summary=summary,
        request=body,
        responses=responses,
        parameters=[*parameters, *([query] if query and query().fields else [])],
        examples=[OpenApiExample("Example", body.example, request_only=True)] if body else None,
        extensions={"x-errors": _merged(errors or {}, query.problems if query else {})},
    )
    return lambda method: describe(
        _announced(method if query else _taking_no_query(method), answer)
    )


def _merged(one: Errors, other: Errors) -> Errors:
    return {status: [*one.get(status, ()), *other.get(status, ())] for status in {**one, **other}}


def _announced(method: Method, answer: Any) -> Method:
    @wraps(method)
    def announced(view: Any, request: Request, **path: Any) -> Any:
        response = method(view, request, **path)
        if isinstance(response, Response):
            is_public = method.__name__.upper() in view.public_methods
            answering.send(None, answer=response.data, request=request, is_public=is_public)
        return response

    vars(announced)["answer"] = answer  # `idempotent` decodes a stored answer as this.
    return cast(Method, announced)


def _taking_no_query(method: Method) -> Method:
    @wraps(method)
    def checked(view: Any, request: Request, **path: Any) -> Any:
        Query.read(request)
        return method(view, request, **path)

    return cast(Method, checked)


class Schema(AutoSchema):
    """An `AutoSchema` that adds error responses, and forbids unknown fields in request bodies."""

    view: Any

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        described = super().get_operation(*args, **kwargs)
        if described is None:
            return None
        for name, schema in {"Problem": _PROBLEM, **components(problems.FieldError)}.items():
            component = ResolvedComponent(name, ResolvedComponent.SCHEMA, schema, name)
            self.registry.register_on_missing(component)
        # It comes last, so that the other parameters keep their places in a generated client.
        described.setdefault("parameters", []).append(deepcopy(_LANG))
        errors = self._implied_errors()
        if scopes := self.view.scopes.get(self.method):
            name = "x-any-scope" if isinstance(scopes, AnyOf) else "x-scopes"
            described[name] = [str(scope) for scope in scopes]
        for status, codes in described.pop("x-errors").items():
            errors.setdefault(status, []).extend(map(str, codes))
        for status, codes in sorted(errors.items()):
            described["responses"][str(status)] = _problem_answer(status, codes)
        return described

    def get_auth(self) -> list[Any]:
        schemes = [scheme for scheme in super().get_auth() if scheme]
        return [*schemes, {}] if schemes and self.method in self.view.public_methods else schemes

    def get_description(self) -> str:  # type: ignore[override]
        return " ".join((getattr(self.view, self.method.lower()).__doc__ or "").split())

    def _get_request_body(self, direction: str = "request") -> Any:
        """Describe a DELETE's body too. OpenAPI 3.1 allows one, but drf-spectacular omits it."""
        described = copy(self)
        described.method = "POST" if self.method == "DELETE" else self.method
        return AutoSchema._get_request_body(described, direction)

    def _map_basic_serializer(self, serializer: Any, direction: Any) -> dict[str, Any]:
        schema: dict[str, Any] = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        if isinstance(serializer, Body):
            _tidy_body(schema, type(serializer).__doc__)
        return schema

    def _implied_errors(self) -> dict[int, list[str]]:
        errors = {
            400: ["invalid"],
            429: ["too_many_requests"],
            503: ["database_unavailable", "server_busy"],
        }
        if self.view.authentication_classes:
            errors[401] = ["not_authenticated"]
            errors[403] = ["missing_scope"]
        if "{" in self.path:
            errors[404] = ["not_found"]
        if self.method != "GET":
            errors[413] = ["body_too_large"]
        if any(self.method in throttle.methods for throttle in self.view.throttle_classes):
            errors[429].insert(0, "rate_limited")
        return errors


def _tidy_body(schema: dict[str, Any], description: str | None) -> None:
    schema["additionalProperties"] = False
    # Drop the description inherited from a base class, which is written for maintainers.
    schema.pop("description", None)
    if description:
        schema["description"] = description
    for field in schema.get("properties", {}).values():
        # Text that is either formatted or blank becomes a `oneOf`, which generators turn into an
        # empty class. Merge it into one string type.
        if "oneOf" in field:
            text = field.pop("oneOf")[0]
            text.pop("format", None)
            if not re.search(text.get("pattern", ""), ""):
                text["pattern"] += "|^$"
            field |= text
        # Client generators treat a field with a default as required, so describe it in words.
        if "default" in field:
            default = msgspec.json.encode(field.pop("default")).decode()
            field["description"] = f"{field.get('description', '')} By default {default}.".strip()


def _problem_answer(status: int, codes: list[str]) -> dict[str, Any]:
    answer: dict[str, Any] = {
        "description": ", ".join(f"`{code}`" for code in codes),
        "x-codes": codes,
        "content": {problems.MEDIA_TYPE: {"schema": ref("Problem")}},
    }
    if status in (429, 503):
        wait = {"description": "Seconds to wait.", "schema": {"type": "integer"}}
        answer["headers"] = {"Retry-After": wait}
    return answer
