"""Serializer fields that forgive case and spacing, but never coerce between JSON types."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime
from typing import Any, Self
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise
from rest_framework import serializers


class QueryText(str):
    """A value from the query string, which may be parsed as a number or a boolean."""


class Text(serializers.CharField):
    default_error_messages = {"invalid": gettext_lazy("Send a string.")}

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class Integer(serializers.IntegerField):
    default_error_messages = {"invalid": gettext_lazy("Send a whole number.")}

    def __init__(self, min_value: int = 0, max_value: int = 2**31 - 1, **kwargs: Any) -> None:
        super().__init__(min_value=min_value, max_value=max_value, **kwargs)

    def to_internal_value(self, data: Any) -> int:
        if type(data) not in (int, float, QueryText):
            self.fail("invalid")
        return super().to_internal_value(data)


class Boolean(serializers.BooleanField):
    default_error_messages = {"invalid": gettext_lazy("Send true or false.")}

    def to_internal_value(self, data: Any) -> bool:
        if type(data) not in (bool, QueryText):
            self.fail("invalid")
        return super().to_internal_value(data)


class Choice(serializers.ChoiceField):
    """One of a set of lowercase words, sent in any case.

    The validated value is the original choice, so an enum's member stays a member.
    """

    def __new__(cls, choices: Iterable[str], **kwargs: Any) -> Self:
        # DRF deep-copies a field's arguments, so pass only the names. Copying `RULESETS` itself
        # could fail while another thread fills a ruleset's caches.
        return super().__new__(cls, tuple(choices), **kwargs)

    def __init__(self, choices: Iterable[str], **kwargs: Any) -> None:
        self._by_word = {str(choice): choice for choice in choices}
        super().__init__(list(self._by_word), **kwargs)

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, str) and (word := data.strip().lower()) in self._by_word:
            return self._by_word[word]
        accepted = ", ".join(self._by_word)
        raise serializers.ValidationError(
            _("Choose one of: {choices}.").format(choices=accepted), "invalid_choice"
        )


class Word(Text):
    """A name, sent in any case and lowercased, whose valid values depend on the request."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=64, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        return super().to_internal_value(data).lower()


class Id(serializers.UUIDField):
    default_error_messages = {
        "invalid": gettext_lazy("Send an id, such as 3f6b1c9e-2d47-4a80-b5e3-7c0a9d18f642.")
    }

    def to_internal_value(self, data: Any) -> UUID:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data.strip())


class List(serializers.ListField):
    default_error_messages = {"not_a_list": gettext_lazy("Send a list.")}

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list) and self.max_length and len(data) > self.max_length:
            # Check the length first, to avoid validating a huge number of items.
            self.fail("max_length", max_length=self.max_length)
        return super().to_internal_value(data)


class Repeated(Choice):
    """A choice in a query parameter that may be given several times.

    The schema shows it as a single value, because generated clients already depend on that.
    """

    def __init__(self, choices: Iterable[str]) -> None:
        super().__init__(choices, required=False, help_text="Repeat it to mean any of several.")

    def to_internal_value(self, data: Any) -> Any:
        return list(set(map(super().to_internal_value, data)))


Repeatable = Repeated | List  # the fields for a query parameter that may be given several times


class Dictionary(serializers.DictField):
    MAX_ENTRIES = 64

    def to_internal_value(self, data: Any) -> dict[Any, Any]:
        # Check the size first, to avoid validating a huge number of entries.
        if isinstance(data, dict) and len(data) > self.MAX_ENTRIES:
            raise serializers.ValidationError(
                _("Send at most {most}.").format(most=self.MAX_ENTRIES), "max_length"
            )
        return super().to_internal_value(data)


class Day(serializers.DateField):
    """A UTC day, given as a date or as any timestamp within it."""

    def to_internal_value(self, value: Any) -> date:
        # An offset's "+" arrives as a space unless the client escaped it.
        text = re.sub(r"(:\d\d(?:[.,]\d+)?) (\d\d(?::?\d\d)?)$", r"\1+\2", str(value).strip())
        try:
            moment = datetime.fromisoformat(text.upper())
            day = (moment.astimezone(UTC) if moment.tzinfo else moment).date()
            if 1970 <= day.year <= 9000:
                return day
        except (ValueError, OverflowError):
            pass
        raise serializers.ValidationError(
            _("Send a date from 1970 to 9000, as 2026-03-01 or as 2026-03-01T18:30:00+02:00.")
        )


class Moment(serializers.DateTimeField):
    """A date and time. With no zone it is in UTC."""

    default_error_messages = {"invalid": gettext_lazy("Send a time, as 2026-03-01T18:30:00+02:00.")}

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(default_timezone=UTC, **kwargs)

    def to_internal_value(self, value: Any) -> datetime:
        return super().to_internal_value(value.strip().upper() if isinstance(value, str) else "")


class Matching(Text, serializers.RegexField):
    def __init__(self, pattern: str, advice: StrOrPromise, **kwargs: Any) -> None:
        super().__init__(pattern, error_messages={"invalid": advice}, **kwargs)
