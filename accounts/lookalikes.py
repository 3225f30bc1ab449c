"""Detection of names that look like other words, using Unicode's confusables data."""

import unicodedata
from functools import lru_cache

import regex

# Treat these as one script, because Chinese, Japanese and Korean each mix several of them.
_EAST_ASIAN = {"HAN", "HIRAGANA", "KATAKANA", "HANGUL", "BOPOMOFO"}
_ANY_SCRIPT = {"COMMON", "INHERITED", "Unknown"}

# ASCII characters that are used in place of letters, which Unicode's data mostly omits.
_STAND_INS = str.maketrans("l103457", "iioeast")
_PART = regex.compile(r"\d|\p{Lu}?[\p{Ll}\p{M}]+|\p{Lu}\p{M}*|[\p{L}\p{M}--\p{Cased}]+", regex.V1)
_APOSTROPHE_S = regex.compile(r"['\u2019]s\b")  # This "s" must not start a run, as in "It's not".
# The most parts that one word may be spread over. This bounds the cost of checking a long name.
_LONGEST_RUN = 30


def is_disguised(name: str) -> bool:
    """Check whether the name mixes scripts but looks as if it were written in just one."""
    if name.isascii():
        return False
    letters = unicodedata.normalize("NFD", name)
    scripts = {_script(letter) for letter in letters} - _ANY_SCRIPT
    readings = [{_script(twin[0]) for twin in _twins(letter)} for letter in _in_a_script(letters)]
    return len(scripts) > 1 and any(
        all(script in reading for reading in readings) for script in {*scripts, "LATIN"}
    )


def reads_as(name: str, words: tuple[str, ...]) -> bool:
    """Check whether the whole name looks like one of the words."""
    return not _readings(name).isdisjoint(_skeletons(words))


def holds_word(name: str, words: tuple[str, ...]) -> bool:
    """Check whether the name contains something that looks like one of the words.

    The name is split at spaces, punctuation, digits and capitals, and a word must match one or more
    whole consecutive parts. A `*` at either end of a word matches any further letters there, but
    not across a space: `*snot*` is not in "Dice is nothing".
    """
    if not words:
        return False
    skeletons = _skeletons(words)
    runs = _readings_of_runs(_APOSTROPHE_S.sub("", name))
    if not runs.isdisjoint(word.strip("*") for word in skeletons):
        return True
    # Join the readings into one string, so that each wildcard word needs only one search.
    spaced = f" {' '.join(run for piece in name.split() for run in _readings_of_runs(piece))} "
    starred = (f" {word} ".replace(" *", "").replace("* ", "") for word in skeletons if "*" in word)
    return any(word in spaced for word in starred)


def _readings_of_runs(name: str) -> set[str]:
    """Return the readings of every run of consecutive parts, except runs of digits alone."""
    parts = [(part, skeleton(part), skeleton(part.casefold())) for part in _PART.findall(name)]
    found = set()
    for start in range(len(parts)):
        run = as_written = folded = ""
        for part, part_as_written, part_folded in parts[start : start + _LONGEST_RUN]:
            run += part
            as_written += part_as_written
            folded += part_folded
            if not run.isdigit():
                found |= {as_written, folded}
    return _with_rn_as_m(found)


def _readings(text: str) -> set[str]:
    # Try both cases, because a capital and its lowercase form can resemble different letters.
    return _with_rn_as_m({skeleton(text), skeleton(text.casefold())})


def _with_rn_as_m(readings: set[str]) -> set[str]:
    return readings | {reading.replace("rn", "m") for reading in readings}


@lru_cache(maxsize=8)
def _skeletons(words: tuple[str, ...]) -> frozenset[str]:
    return frozenset(skeleton(unicodedata.normalize("NFKC", word).casefold()) for word in words)


def skeleton(text: str) -> str:
    """Reduce text to a canonical form that its lookalikes share."""
    plain = "".join(c for c in _in_ascii(text).casefold() if c.isalnum() or c == "*")
    return plain.translate(_STAND_INS)


def _in_ascii(name: str) -> str:
    """Strip accents, and replace each letter with its ASCII lookalike if it has one."""
    letters = (c for c in unicodedata.normalize("NFD", name) if unicodedata.category(c) != "Mn")
    return "".join(c if c.isascii() else _ascii_twin(c) for c in letters)


@lru_cache(maxsize=1024)
def _ascii_twin(letter: str) -> str:
    twins = [twin for twin in _twins(letter) if twin.isascii() and twin.isalnum()]
    return max(twins, key=lambda twin: (twin.isalpha(), -len(twin), twin), default=letter)


def _in_a_script(letters: str) -> list[str]:
    return [letter for letter in letters if _script(letter) not in _ANY_SCRIPT]


def _script(letter: str) -> str:
    from confusable_homoglyphs.categories import alias

    script: str = alias(letter)
    return "HAN" if script in _EAST_ASIAN else script


def _twins(letter: str) -> set[str]:
    """Return the letter and everything that looks like it.

    Unicode's data links each character to one prototype, so the other lookalikes of that prototype
    are two links away.
    """
    near = _linked(letter)
    return {letter, *near, *(far for twin in near if len(twin) == 1 for far in _linked(twin))}


def _linked(letter: str) -> list[str]:
    # Imported lazily: its data takes 13 MB, and ASCII names never need it.
    from confusable_homoglyphs.confusables import is_confusable

    found = is_confusable(letter)
    # The library wraps right-to-left letters in direction marks.
    return [twin["c"].strip("\u200e") for twin in found[0]["homoglyphs"]] if found else []
