"""Base serializers for request bodies and query strings."""

from collections.abc import Callable, Mapping
from functools import cache, cached_property
from typing import Any, ClassVar, Self

from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail
from rest_framework.request import Request
from rest_framework.utils.formatting import lazy_format

from config.api.fields import QueryText, Repeatable
from config.api.media import body_of
from config.languages.tags import PARAMETER

# The middleware reads `lang`, and `_` is allowed for cache busting.
_FOR_ANY_ROUTE = {PARAMETER, "_"}


class Input(serializers.Serializer[Any]):
    """A serializer that refuses unknown fields, and treats null as an omitted field.

    Validation must depend only on the data. One instance of each class serves every request,
    because building a serializer's fields takes longer than a move does.
    """

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        if isinstance(data, Mapping):
            if unknown := [name for name in data if name not in self.fields]:
                if self.fields:
                    accepted = ", ".join(self.fields)
                    detail = _("Unknown field; accepted here: {names}.").format(names=accepted)
                else:
                    detail = _("Unknown field; accepted here: none.")
                error = ErrorDetail(detail, "unknown_field")
                raise serializers.ValidationError({name[:64]: [error] for name in unknown[:20]})
            data = {name: value for name, value in data.items() if value is not None}
        validated: dict[str, Any] = super().to_internal_value(data)
        return validated

    def run_validators(self, value: Any) -> None:
        if self.validators:  # DRF would collect every field's default even when there are none.
            super().run_validators(value)

    @cached_property
    def _writable_fields(self) -> list[serializers.Field[Any, Any, Any, Any]]:
        """The same as DRF's, which looks for them again at each validation."""
        return [field for field in self.fields.values() if not field.read_only]

    @classmethod
    def validated(cls, data: object) -> dict[str, Any]:
        serializer = cls._shared()
        validated: dict[str, Any] = serializer.run_validation(data)
        for name, check_state in serializer._state_checks:
            if name in validated:
                check_state(validated[name])
        return validated

    @cached_property
    def _state_checks(self) -> list[tuple[str, Callable[[Any], None]]]:
        """List the fields' `check_state` methods. They run last, since a 400 comes before a 409."""
        checks = (
            (name, getattr(field, "check_state", None)) for name, field in self.fields.items()
        )
        return [(name, check) for name, check in checks if check]

    @classmethod
    @cache
    def _shared(cls) -> Self:
        serializer = cls()
        _keep_messages_lazy(serializer)
        return serializer


class Body(Input):
    example: ClassVar[dict[str, Any]] = {}

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        fields = super().get_fields()
        for field in fields.values():
            # This makes the schema show optional fields as nullable.
            field.allow_null = not field.required
        return fields

    @classmethod
    def read(cls, request: Request) -> dict[str, Any]:
        return cls.validated(body_of(request))


class NoBody(Body):
    pass


class Query(Input):
    """A query string. Unknown parameters are refused, so that a mistyped filter is noticed.

    If a parameter is given twice, the last value is used, unless its field is `Repeatable`.
    """

    # The error codes that its parameters add to a route, by status.
    problems: ClassVar[Mapping[int, list[str]]] = {}

    @classmethod
    def read(cls, request: Request) -> dict[str, Any]:
        given: dict[str, Any] = {}
        for name, texts in request.query_params.lists():
            values = [QueryText(text.strip()) for text in texts]
            if isinstance(cls._shared().fields.get(name), Repeatable):
                given[name] = [value for value in values if value] or None
            elif values[-1] and name not in _FOR_ANY_ROUTE:
                given[name] = values[-1]
        return cls.validated(given)


def _keep_messages_lazy(field: serializers.Field[Any, Any, Any, Any]) -> None:
    """Stop a shared field from repeating an error in the language of the first caller to get it.

    DRF gives each length and range validator a `lazy_format`, which caches its text.
    """
    for validator in field.validators:
        if isinstance(message := getattr(validator, "message", None), lazy_format):
            text: Any = message.format_string
            vars(validator)["message"] = format_lazy(text, **message.kwargs)
    children = field.fields.values() if isinstance(field, serializers.Serializer) else []
    for child in filter(None, [*children, getattr(field, "child", None)]):
        _keep_messages_lazy(child)
