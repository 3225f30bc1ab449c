"""Parse JSON, tolerating the encodings and number formats that common tools produce."""

import json
from typing import Any, NoReturn


class Unreadable(Exception):
    """The input cannot be read.

    The message is a predicate, like "is empty", for the caller to use.
    """


def parse_json(raw: bytes, charset: str | None = None) -> dict[str, Any]:
    """Parse a JSON object. Blank input counts as an empty object.

    The input may be UTF-8, -16 or -32, with or without a byte-order mark, or else in `charset`.
    """
    text = _decode(raw, charset).rstrip() or "{}"
    try:
        parsed = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise Unreadable(
            f"is not valid JSON: {error.msg} at line {error.lineno}, column {error.colno}"
        ) from None
    except RecursionError:
        raise Unreadable("is nested too deeply") from None
    except ValueError:
        raise Unreadable("holds a number that is too long") from None
    if not isinstance(parsed, dict):
        raise Unreadable("must be a JSON object")
    return parsed


def _decode(raw: bytes, charset: str | None) -> str:
    for encoding in filter(None, (json.detect_encoding(raw), charset)):
        try:
            return raw.decode(encoding).lstrip("\ufeff")
        except (LookupError, ValueError):
            continue
    raise Unreadable("is not UTF-8 text")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for key, value in pairs:
        if key in result:
            raise Unreadable(f"has the field {key[:40]!r} twice")
        result[key] = value
    return result


def _number(text: str) -> int | float:
    """Read 3.0 as 3, because languages with one number type may write integers that way."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _constant(name: str) -> NoReturn:
    raise Unreadable(f"is not valid JSON: {name} is not a number")


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_float=_number, parse_constant=_constant
)
