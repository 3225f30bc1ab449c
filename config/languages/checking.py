"""Find the faults that would garble a translation, or crash the code that fills it in."""

import re
from collections.abc import Iterator, Sequence

# A doubled or a lone brace counts as a placeholder, because `str.format` gives it a meaning.
_BRACES = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]")
# Django's own messages are filled in with `%`.
_USES_PERCENT = re.compile(r"%(\(\w+\))?[sdr]")
_PERCENTS = re.compile(r"%(?:\(\w*\))?.?")
_UNNAMED = re.compile(r"%[sdr]")
_TAG = re.compile(r"</?\w+>")
_ELEMENT = re.compile(r"<(\w+)>[^<]*</\1>")


def faults(english: Sequence[str], translated: Sequence[str]) -> Iterator[str]:
    """Yield what is wrong with a translation. Each argument holds a text, or its plural forms."""
    # DRF fills some messages in with `%` that do not show it, so a new % is never safe.
    uses_percent = any(map(_USES_PERCENT.search, english)) or "%" not in "".join(english)
    given = [_placeholders(text, uses_percent) for text in english]
    allowed, required = set.union(*given), set.intersection(*given)
    if len(english) > 1:  # A form may say its number in words, as in "a game".
        required -= {"{count}"}
    for text in translated:
        used = _placeholders(_with_formats(text, allowed), uses_percent)
        if not text:
            yield "a plural form is empty"
        elif unknown := used - allowed:
            yield f"it has {_listed(unknown)}, which the English does not"
        elif missing := required - used:
            yield f"it lacks {_listed(missing)}"
        elif uses_percent and _UNNAMED.findall(text) not in map(_UNNAMED.findall, english):
            yield "its placeholders with no name must be the English ones, in the same order"
        elif _has_loose_tags(text) and not any(map(_has_loose_tags, english)):
            yield "its tags are out of order, or one is inside another"
        elif re.search("[\r\n]", text) and not any("\n" in each for each in english):
            yield "it has a line break, which the English does not"  # It may be a mail's subject.


def _placeholders(text: str, uses_percent: bool) -> set[str]:
    percents = _PERCENTS.findall(text) if uses_percent else []
    return {*_BRACES.findall(text), *_TAG.findall(text), *percents}


def _with_formats(text: str, placeholders: set[str]) -> str:
    """Read `{rows}` as the English `{rows:,}`. A translation may drop a format, but not add one."""
    for each in placeholders:
        if ":" in each:
            text = text.replace(each.partition(":")[0] + "}", each)
    return text


def _has_loose_tags(text: str) -> bool:
    return bool(_TAG.search(_ELEMENT.sub("", text)))


def _listed(placeholders: set[str]) -> str:
    return " and ".join(sorted(placeholders))
