"""Text for people is marked for translation, and the extractor finds all that is marked."""

import ast
import re

import pytest

from config.languages.host import CLIENT
from tests.languages import extracting
from tests.languages.extracting import PYTHON, ROOT, Found, Unextractable, called

ERRORS = {"Problem", "HeldUp", "ValidationError", "ErrorDetail", "FieldError"}
# The admin and the commands are not translated, nor is what only they call, or nothing does.
NOT_FOR_PLAYERS = re.compile(
    r"admin|management|models|retired|accounts/(erased|keys/services|second_factor)|suspects"
)
EAGER = {"_", "gettext", "ngettext", "pgettext", "npgettext"}


def makers_of_errors(nodes):
    """Return the names of the error classes, and of the functions that return one."""
    functions = (node for node in nodes if isinstance(node, ast.FunctionDef))
    classes = (node for node in nodes if isinstance(node, ast.ClassDef))
    return {
        *ERRORS,
        *(each.name for each in functions if getattr(each.returns, "id", None) in ERRORS),
        *(each.name for each in classes if ERRORS & set(map(ast.unparse, each.bases))),
    }


def bare_text(node):
    """Yield the literals of several words in an expression that no marking call holds."""
    if isinstance(node, ast.Constant) and re.search(r"[A-Za-z]{2} \w", str(node.value)):
        yield node
    elif not (isinstance(node, ast.Call) and called(node) in PYTHON):
        for child in ast.iter_child_nodes(node):
            yield from bare_text(child)


def unmarked(nodes, makers):
    """List the bare text that reaches an error, directly or by way of one variable."""
    calls = [node for node in nodes if isinstance(node, ast.Call) and called(node) in makers]
    given = [each for call in calls for each in (*call.args, *call.keywords)]
    names = {each.id for each in given if isinstance(each, ast.Name)}
    names |= {"detail", "default_error_messages"}
    for node in nodes:
        if isinstance(node, ast.Assign) and names & set(map(ast.unparse, node.targets)):
            given.append(node.value)
        elif isinstance(node, ast.keyword) and node.arg == "error_messages":
            given.append(node)
    return sorted({(text.lineno, text.value) for each in given for text in bare_text(each)})


def translated_at_import(node):
    """Yield the lines that translate outside a function, and so once for all languages."""
    if isinstance(node, ast.Call) and called(node) in EAGER:
        yield node.lineno
    elif not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        for child in ast.iter_child_nodes(node):
            yield from translated_at_import(child)


@pytest.fixture(scope="module")
def modules():
    """Each module's nodes, its root first."""
    names = (path.relative_to(ROOT).as_posix() for path in extracting.sources(".py"))
    return {name: list(ast.walk(ast.parse((ROOT / name).read_text("utf-8")))) for name in names}


def test_no_error_has_unmarked_text(modules):
    makers = set().union(*map(makers_of_errors, modules.values()))
    found = [
        f"{name}:{line}: {text}"
        for name, nodes in modules.items()
        if not NOT_FOR_PLAYERS.search(name)
        for line, text in unmarked(nodes, makers)
    ]
    assert not found, "\n".join(found)


def test_nothing_is_translated_at_import(modules):
    lines = {name: list(translated_at_import(nodes[0])) for name, nodes in modules.items()}
    assert {name: found for name, found in lines.items() if found} == {}


@pytest.mark.parametrize(
    ("source", "count"),
    [
        ('raise Problem(409, "full", "It is full.")', 1),
        ('raise ValidationError(f"Send at most {most}.")', 1),
        ('advice = "Try again."\nraise gone(advice)\ndef gone(text) -> Problem: ...', 1),
        ('Text(error_messages={"blank": "Say something."})', 1),
        ('raise Problem(409, "full", _("It holds {most}.").format(most=4))', 0),
    ],
)
def test_unmarked_text_is_noticed(source, count):
    nodes = list(ast.walk(ast.parse(source)))
    assert len(unmarked(nodes, makers_of_errors(nodes))) == count


def test_javascript_calls_are_found_wherever_they_stand():
    source = r"""
        const quote = /["'`]/g, half = 1 / 2, a = t("After a pattern");
        const b = `${ok ? `${t("Nested")}` : "}"} t("Only text")`;
        // t("A comment")
        // Translators: A verb,
        // on a button.
        show({ label:
          tx("dice", 'Roll \u2026 "it\'s"') });
        await thing?.(...tr("<b>Rich</b>", {}), tn("A game", "{count} games", n), other.t("No"));
    """
    assert list(extracting.in_javascript(source)) == [
        Found("After a pattern"),
        Found("Nested"),
        Found('Roll … "it\'s"', context="dice", comment="Translators: A verb, on a button."),
        Found("<b>Rich</b>"),
        Found("A game", "{count} games"),
    ]


def test_python_calls_are_found_wherever_they_stand():
    source = """
# Translators: Of dice.
raise invalid(
    "keep", ngettext("Keep a die.", "Keep {count} " "dice.", count)
)
line = f"{pgettext('box', 'Ones')}: {gettext(variable)}"
"""
    assert list(extracting.in_python(source)) == [
        Found("Keep a die.", "Keep {count} dice.", comment="Translators: Of dice."),
        Found("Ones", context="box"),
    ]


def test_a_templates_messages_are_found():
    source = """{# Translators: Aloud. #}
    <p>{% translate "It's on" %}
    {% translate "Go" context "verb" %}</p>"""
    assert list(extracting.in_template(source)) == [
        Found("It's on", comment="Translators: Aloud."),
        Found("Go", context="verb"),
    ]


@pytest.mark.parametrize(
    ("extract", "source"),
    [
        (extracting.in_javascript, "t(`Hello ${name}`)"),
        (extracting.in_javascript, 'tn("A game", plural, 2)'),
        (extracting.in_javascript, 't("Unclosed"'),
        (extracting.in_python, '_(f"Hello {name}")'),
        (extracting.in_python, '_("Hello " + name)'),
    ],
)
def test_a_message_that_cannot_be_extracted_is_refused(extract, source):
    with pytest.raises(Unextractable):
        list(extract(source))


def test_a_plain_search_of_the_client_finds_no_message_that_the_parser_missed():
    code = "".join(path.read_text("utf-8") for path in extracting.sources(".js"))
    code = re.sub(r"(?m)^\s*(//|/?\*).*", "", code)
    searched = set(re.findall(r'(?<![\w.])t[nr]?\(\s*"([^"\\]+)"', code))
    assert len(searched) > 100
    assert [text for text in searched if text not in extracting.messages(CLIENT)] == []
