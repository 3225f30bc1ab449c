"""Read, check and compile gettext catalogues with Babel, so that gettext need not be installed."""

import re
from collections.abc import Iterator
from gettext import c2py
from io import BytesIO, StringIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from config.languages.checking import faults
from config.languages.tags import known_locale

# Babel would read a line that lacks a quote, and silently drop one of its characters.
_LINE = re.compile(r'(#.*|(msg(ctxt|id|id_plural|str(\[\d+\])?)\s+)?"([^"\\]|\\.)*")?')


class BrokenCatalogue(Exception):
    """A catalogue cannot be used. The message has a line for each fault."""


def read(path: Path, code: str | None = None) -> Catalog:
    """Parse a .po file. The language's code gives the plural rule, if the header has none."""
    try:
        text = path.read_text("utf-8-sig")
        for number, line in enumerate(text.split("\n"), 1):
            if not _LINE.fullmatch(line.strip()):
                raise BrokenCatalogue(f"{path}:{number}: this line's keyword or quotes are wrong.")
        catalogue = read_po(StringIO(text), code and known_locale(code), abort_invalid=True)
    except UnicodeDecodeError:
        raise BrokenCatalogue(f"{path}: save this file as UTF-8.") from None
    except (OSError, LookupError, ValueError, PoFileError) as error:
        raise BrokenCatalogue(f"{path}: {error}.") from None
    catalogue.charset = "utf-8"
    return catalogue


def write(path: Path, catalogue: Catalog) -> None:
    """Save a .po file, with neither line numbers nor wrapping, so that its diffs stay small."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, include_lineno=False, ignore_obsolete=True)


def updated(old: Catalog, template: Catalog) -> Catalog:
    """Return the template's messages, with the old catalogue's header and translations."""
    new = Catalog(old.locale_identifier, header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = old.mime_headers
    new.charset = "utf-8"
    for wanted in template:
        if not wanted.id:
            continue
        message, known = wanted.clone(), old.get(wanted.id, wanted.context)
        if known and forms(known.id) == forms(wanted.id):
            message.string, message.user_comments = known.string, known.user_comments
            message.flags |= known.flags & {"fuzzy"}
        new[message.id] = message
    return new


def compiled(path: Path, code: str) -> bytes:
    """Check a .po file, and return its translations as a .mo file."""
    catalogue = read(path, code)
    for message in list(catalogue):
        # Babel would compile an empty plural as English, which would hide the layers below.
        if message.id and not is_translated(message):
            catalogue.delete(message.id, message.context)
    if found := list(_faults(path, catalogue)):
        raise BrokenCatalogue("\n".join(found))
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def is_translated(message: Message) -> bool:
    return any(forms(message.string)) and not message.fuzzy


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """Return a message's id or its translation as a tuple, whether or not it has plural forms."""
    return (text,) if isinstance(text, str) else tuple(text or ())


def _faults(path: Path, catalogue: Catalog) -> Iterator[str]:
    if not _has_sound_plural_rule(catalogue):
        yield f"{path}: the header's Plural-Forms is wrong."
    for message in catalogue:
        english = forms(message.id)
        if message.id and (fault := next(faults(english, forms(message.string)), None)):
            yield f"{path}:{message.lineno}: the translation of {english[0]!r} is wrong: {fault}."


def _has_sound_plural_rule(catalogue: Catalog) -> bool:
    try:
        return set(map(c2py(catalogue.plural_expr), range(200))) <= {*range(catalogue.num_plurals)}
    except (ValueError, ArithmeticError, SyntaxError):
        return False
