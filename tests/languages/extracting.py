"""Find the messages in the source.

Babel's extractors read tokens, and miss calls inside f-strings and nested template literals, or
after a regular expression with a quote in it. These use real parsers.
"""

import ast
import json
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import tree_sitter
import tree_sitter_javascript
from babel.messages import Catalog
from django.utils.translation import templatize

from config.languages.host import CLIENT, SERVER

ROOT = Path(__file__).parents[2]
PACKAGES = ("accounts", "config", "games")

# For each function that marks a message, what its first arguments are.
TEXT, IN_CONTEXT, PLURAL = ("text",), ("context", "text"), ("text", "plural")
PYTHON = {
    **dict.fromkeys(["_", "gettext", "gettext_lazy", "gettext_noop", "msg"], TEXT),
    **dict.fromkeys(["pgettext", "pgettext_lazy", "pmsg"], IN_CONTEXT),
    **dict.fromkeys(["ngettext", "ngettext_lazy"], PLURAL),
    **dict.fromkeys(["npgettext", "npgettext_lazy"], ("context", *PLURAL)),
}
JAVASCRIPT = {"t": TEXT, "tr": TEXT, "tx": IN_CONTEXT, "tn": PLURAL}
# This defines the functions above, so it passes them messages that are not literals.
DEFINES_THEM = "games/web/static/rollbook/ui/language.js"

_JAVASCRIPT = tree_sitter.Language(tree_sitter_javascript.language())
_CALLS = tree_sitter.Query(_JAVASCRIPT, "(call_expression function: (identifier)) @call")


class Unextractable(Exception):
    pass


class Found(NamedTuple):
    text: str
    plural: str | None = None
    context: str | None = None
    comment: str | None = None


def in_python(source):
    lines = source.split("\n")
    for call, starts in _python_calls(ast.parse(source), ()):
        roles = PYTHON[called(call)]
        given = call.args[: len(roles)]
        if any(isinstance(each, ast.JoinedStr | ast.BinOp) for each in given):
            raise Unextractable(f"{call.lineno}: a message must be one literal, with placeholders")
        # A variable holds a message that is marked where it is written.
        if given and all(isinstance(each, ast.Constant) for each in given):
            parts = {role: each.value for role, each in zip(roles, given, strict=True)}
            yield Found(**parts, comment=_comment(lines, [given[0].lineno, *starts], "#"))


def called(call):
    """Return the last part of the name that a Python call is made by."""
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def _python_calls(node, starts):
    """Yield each marking call, with the first lines of what holds it, up to its statement."""
    if hasattr(node, "lineno"):
        starts = (node.lineno,) if isinstance(node, ast.stmt) else (node.lineno, *starts)
    if isinstance(node, ast.Call) and called(node) in PYTHON:
        yield node, starts
    for child in ast.iter_child_nodes(node):
        yield from _python_calls(child, starts)


def in_javascript(source, *, strict=True):
    lines = source.split("\n")
    tree = tree_sitter.Parser(_JAVASCRIPT).parse(source.encode())
    if tree.root_node.has_error:
        raise Unextractable("1: the parser cannot read this file")
    calls = tree_sitter.QueryCursor(_CALLS).captures(tree.root_node).get("call", [])
    for call in sorted(calls, key=lambda call: call.start_byte):
        if not (roles := JAVASCRIPT.get(call.child_by_field_name("function").text.decode())):
            continue
        arguments = call.child_by_field_name("arguments").named_children
        given = [each for each in arguments if each.type != "comment"][: len(roles)]
        if [each.type for each in given] == ["string"] * len(roles):
            parts = dict(zip(roles, map(_string, given), strict=True))
            yield Found(**parts, comment=_comment(lines, _starts(given[0]), "//"))
        elif strict:
            raise Unextractable(f"{call.start_point[0] + 1}: a message must be a string literal")


def _starts(node):
    while node:
        yield node.start_point[0] + 1
        node = None if node.type.endswith(("_statement", "_declaration")) else node.parent


def _string(node):
    return "".join(
        _escaped(part.text.decode()) if part.type == "escape_sequence" else part.text.decode()
        for part in node.named_children
    )


def _escaped(sequence):
    if sequence[1] in "ux":
        return chr(int(sequence[2:].strip("{}"), 16))
    return json.loads(f'"{sequence}"') if sequence[1] in "bfnrt" else sequence[1]


def in_template(source):
    """Django turns a template into calls among filler, which is not quite Python."""
    literal = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
    call = rf"(?:# (Translators:.*)\n.*?)?\b(n?p?gettext\({literal}(?:, {literal})*)"
    for comment, start in re.findall(call, templatize(source)):
        yield from in_python(f"# {comment}\n{start})")


def _comment(lines, starts, marker):
    """Return the first comment for translators that is just above one of these lines."""
    for start in starts:
        block = []
        for line in map(str.strip, reversed(lines[: start - 1])):
            if not line.startswith(marker):
                break
            block.insert(0, line.removeprefix(marker).strip())
            if block[0].startswith("Translators:"):
                return " ".join(block)
    return None


def sources(*suffixes):
    """List the product's files that may hold messages."""
    paths = (path for package in PACKAGES for path in (ROOT / package).rglob("*"))
    return sorted(p for p in paths if p.suffix in suffixes and "migrations" not in p.parts)


def in_file(path):
    source = path.read_text("utf-8")
    if path.suffix == ".js":
        return list(in_javascript(source, strict=path != ROOT / DEFINES_THEM))
    if path.suffix == ".html":  # The admin's templates use Django's own messages.
        return [] if "admin" in path.parts else list(in_template(source))
    return list(in_python(source)) if re.search(r"gettext|msg\(|\b_\(", source) else []


@cache
def messages(domain):
    """Return a catalogue of the domain's messages, with no translations."""
    catalogue, plurals = Catalog(), {}
    for path in sources(*{SERVER: (".py", ".html"), CLIENT: (".js",)}[domain]):
        name = path.relative_to(ROOT).as_posix()
        try:
            found = in_file(path)
        except Unextractable as error:
            raise Unextractable(f"{name}:{error}") from None
        for text, plural, context, comment in found:
            if plurals.setdefault((context, text), plural) != plural:
                raise Unextractable(f"{name}: {text!r} has another plural elsewhere, or none")
            catalogue.add(
                (text, plural) if plural else text,
                locations=[(name, None)],
                auto_comments=[comment] if comment else [],
                context=context,
            )
    return catalogue
