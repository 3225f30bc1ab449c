"""Text for people, from code that knows no language but English.

A `Message` is a gettext id with its values. `english` words it here, and `games.translating` words
it in the reader's language. The catalogues are extracted from the calls of `msg`, `pmsg` and
`gettext_noop`, so their texts must be literals.
"""

from collections.abc import Callable
from typing import Any

from msgspec import Struct


class Message(Struct, frozen=True):
    """A whole sentence or label. `values` fill its `{placeholders}`, and may be texts too."""

    id: str
    values: tuple[tuple[str, Any], ...] = ()
    context: str = ""


# A string is shown as it is, such as a name that somebody typed. A tuple is a row of sentences.
Text = str | Message | tuple["Text", ...]


def msg(id: str, /, **values: object) -> Message:
    return Message(id, tuple(values.items()))


def pmsg(context: str, id: str, /, **values: object) -> Message:
    """Return a message that `context` tells apart from others with the same English."""
    return Message(id, tuple(values.items()), context)


def gettext_noop(id: str) -> str:
    """Mark a string that has no values. Whoever shows it passes it to `gettext`."""
    return id


def render(text: Text, look_up: Callable[[Message], str]) -> str:
    """Word a text, with the template that `look_up` gives for each of its messages."""
    if isinstance(text, str):
        return text
    if isinstance(text, tuple):
        return " ".join(render(each, look_up) for each in text)
    values = {
        name: render(value, look_up) if isinstance(value, Message | tuple) else value
        for name, value in text.values
    }
    return look_up(text).format_map(values)


def english(text: Text) -> str:
    return render(text, lambda message: message.id)
