"""Search usernames by the start of any word, through one GIN index.

Words are separated by `_` and `-`. A capital from A to Z also starts a word if it follows a small
letter or a digit, so `Bob_Smith` and `BobSmith` both have the word `smith`.
"""

import re

from django.contrib.postgres.search import SearchQueryField, SearchVectorField
from django.db.models import BooleanField, F, Func, TextField, Value
from django.db.models.functions import Cast, Concat, Lower

from accounts import names

_SEPARATORS = re.compile(r"[\s_-]+")


def of_username() -> Func:
    """Return the SQL expression for the words of an account's name, which is what is indexed.

    It avoids `to_tsvector`, whose idea of a word depends on the database's locale.
    """
    split_at_capitals = Func(
        F("username"),
        Value("([a-z0-9])([A-Z])"),
        Value(r"\1_\2"),
        Value("g"),
        function="regexp_replace",
    )
    text = Concat("username_key", Value("_"), Lower(split_at_capitals), output_field=TextField())
    pieces = Func(text, Value("[_-]"), function="regexp_split_to_array")
    words = Func(pieces, Value(""), function="array_remove")
    return Func(words, function="array_to_tsvector", output_field=SearchVectorField())


def in_search(typed: str) -> list[str]:
    """Return the distinct words of a search, in the form in which names are compared."""
    return sorted(set(_SEPARATORS.split(names.key(typed))) - {""})


def start_with(words: list[str]) -> Func:
    """Return the condition that each of `words` starts some word of the account's name."""
    query = " & ".join(f"{_quoted(word)}:*" for word in words)
    return Func(
        of_username(),
        Cast(Value(query), SearchQueryField()),
        template="(%(expressions)s)",
        arg_joiner=" @@ ",
        output_field=BooleanField(),
    )


def _quoted(word: str) -> str:
    """Quote a word for a `tsquery`, so that none of its characters is read as an operator."""
    escaped = word.replace("\\", "\\\\").replace("'", "''")
    return f"'{escaped}'"
