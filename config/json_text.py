"""Parse JSON, tolerating the encodings and number formats that common tools produce."""

import json
from typing import Any, NoReturn

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy


def gettext_noop(message: str) -> str:
    """Mark a message for translation. Django's own needs settings, which a plain program lacks."""
    return message


class Unreadable(Exception):
    """The input cannot be read.

    The message is a predicate, like "is empty", for the caller to use.
    """


class NotJSON(Unreadable):
    """The input is no JSON object. `detail` says so of a request's body, in a whole sentence."""

    def __init__(self, sentence: str, **values: object) -> None:
        super().__init__(sentence.format(**values).removeprefix("The body ").removesuffix("."))
        self.detail = format_lazy(gettext_lazy(sentence), **values)


def parse_json(raw: bytes, charset: str | None = None) -> dict[str, Any]:
    """Parse a JSON object. Blank input counts as an empty object.

    The input may be UTF-8, -16 or -32, with or without a byte-order mark, or else in `charset`.
    """
    text = _decode(raw, charset).rstrip() or "{}"
    try:
        parsed = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        # Translators: "The body" is that of an HTTP request. {reason} is Python's, in English.
        fault = gettext_noop(
            "The body is not valid JSON: {reason} at line {line}, column {column}."
        )
        raise NotJSON(fault, reason=error.msg, line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise NotJSON(gettext_noop("The body is nested too deeply.")) from None
    except ValueError:
        raise NotJSON(gettext_noop("The body holds a number that is too long.")) from None
    if not isinstance(parsed, dict):
        raise NotJSON(gettext_noop("The body must be a JSON object."))
    return parsed


def _decode(raw: bytes, charset: str | None) -> str:
    for encoding in filter(None, (json.detect_encoding(raw), charset)):
        try:
            return raw.decode(encoding).lstrip("\ufeff")
        except (LookupError, ValueError):
            continue
    raise NotJSON(gettext_noop("The body is not UTF-8 text."))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for key, value in pairs:
        if key in result:
            raise NotJSON(gettext_noop("The body has the field {name} twice."), name=repr(key[:40]))
        result[key] = value
    return result


def _number(text: str) -> int | float:
    """Read 3.0 as 3, because languages with one number type may write integers that way."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _constant(name: str) -> NoReturn:
    raise NotJSON(gettext_noop("The body is not valid JSON: {name} is not a number."), name=name)


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_float=_number, parse_constant=_constant
)
