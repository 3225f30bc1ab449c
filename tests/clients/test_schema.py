"""Shapes that are valid OpenAPI, but that client generators get wrong. The schema has none."""

import re

import pytest

from accounts.preferences import NoticeKind
from config.api.portable import nodes
from games.rules import RULESETS
from tests.clients.tools import from_the_manual
from tests.contract import operations, read_schema, schema
from tests.promises.test_releases import RELEASES

NULL = {"type": "null"}


def components(document):
    return document["components"]["schemas"]


def named(reference):
    return reference.get("$ref", "").rpartition("/")[2]


def options(node):
    return [each for each in node.get("anyOf", node.get("oneOf", [node])) if each != NULL]


def fields(document):
    for name, component in components(document).items():
        for field, node in component.get("properties", {}).items():
            yield f"{name}.{field}", node


def everything(document):
    for name, part in {**components(document), **document["paths"]}.items():
        yield from ((name, node) for node in nodes(part))


def successes(document):
    for methods in document["paths"].values():
        for operation in methods.values():
            for status, answer in operation["responses"].items():
                for media_type, content in answer.get("content", {}).items():
                    if str(status) < "300":
                        yield operation, media_type, content


def unions_that_two_members_match(document):
    for name, node in everything(document):
        if "oneOf" in node and "discriminator" not in node and len(options(node)) > 1:
            yield name


def fallbacks_that_swallow_real_members(document):
    """Members of an `anyOf` are tried as they are listed, and those of a `oneOf` by name."""
    for name, component in components(document).items():
        members = [named(each) for each in options(component) if named(each)]
        last = members[-1:] if "anyOf" in component else sorted(members)[-1:]
        for member in members:
            is_fallback = any("not" in node for node in nodes(components(document)[member]))
            if is_fallback and [member] != last:
                yield name


def unions_without_a_name(document):
    """These become one class with the fields of all members, or with none."""
    for name, node in everything(document):
        is_named = node is components(document).get(name) and all(map(named, options(node)))
        kinds = set(node["type"]) - {"null"} if isinstance(node.get("type"), list) else ()
        if len(kinds) > 1 or (len(options(node)) > 1 and not is_named):
            yield name


def untyped_values(document):
    for name, field in fields(document):
        if not all("type" in each or named(each) or "allOf" in each for each in options(field)):
            yield name


def times_as_text(document):
    for name, field in fields(document):
        is_time = re.search(r"[._](at|deadline)$", name)
        if is_time and options(field)[0].get("format") != "date-time":
            yield name


def floats_as_decimals(document):
    for name, node in everything(document):
        if node.get("type") in ("number", ["number", "null"]) and "format" not in node:
            yield name


def closed_sets_that_will_grow(document):
    for name, node in everything(document):
        is_answer = name in components(document) and not name.endswith("Request")
        values = set(node.get("enum", ())) if "type" in node else set()
        if values & {*RULESETS, NoticeKind.YOUR_TURN} or (is_answer and len(values) > 1):
            yield name


def lists_that_no_method_can_page(document):
    for operation, _, content in successes(document):
        if "next" in components(document).get(named(content["schema"]), {}).get("properties", {}):
            said = {each["name"]: each.get("description", "") for each in operation["parameters"]}
            takes_next = said.get("cursor", said.get("after", "")).startswith(
                "The last page's `next`"
            )
            if not takes_next and "`seq`" not in said.get("after", ""):
                yield operation["operationId"]


def files_that_would_be_parsed(document):
    for operation, media_type, content in successes(document):
        is_read = media_type == "application/json" or media_type.startswith("text/")
        if not is_read and content["schema"].get("format") != "binary":
            yield operation["operationId"]


LINTS = [
    unions_that_two_members_match,
    fallbacks_that_swallow_real_members,
    unions_without_a_name,
    untyped_values,
    times_as_text,
    floats_as_decimals,
    closed_sets_that_will_grow,
    lists_that_no_method_can_page,
    files_that_would_be_parsed,
]


@pytest.fixture(scope="module")
def first_release():
    return read_schema(RELEASES[0] / "schema.yaml")


@pytest.mark.parametrize("lint", LINTS)
def test_the_schema_is_free_of_what_the_first_release_had(lint, first_release):
    assert list(lint(schema())) == []
    assert list(lint(first_release))


def test_the_kotlin_recipe_names_every_union_that_the_api_uses():
    used = {named(node) for _, node in everything(schema())}
    unions = {name for name, each in components(schema()).items() if len(options(each)) > 1}
    [listed] = re.findall(r"models=([\w:]+)", from_the_manual("sh", "-g kotlin "))
    assert set(listed.split(":")) == unions & used


def test_a_route_that_takes_an_idempotency_key_documents_its_reuse():
    silent = [
        f"{method} {path}"
        for method, path, operation in operations()
        if any(each["name"] == "Idempotency-Key" for each in operation.get("parameters", []))
        and "422" not in operation["responses"]
    ]
    assert silent == []
