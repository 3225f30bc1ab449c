"""`rollbook load_ruleset`."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.house_rules.steps import TINY, at, tiny

CUP = {"name": "Café cup", "rules": TINY}


@pytest.fixture
def load(db, tmp_path):
    def run(data, *arguments, encoding="utf-8"):
        text = data if isinstance(data, str) else json.dumps(data, ensure_ascii=False, indent=2)
        (tmp_path / "rules.json").write_text(text, encoding, newline="\r\n")
        output = StringIO()
        call_command("load_ruleset", str(tmp_path / "rules.json"), *arguments, stdout=output)
        return output.getvalue().strip()

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_loaded_and_listed(load, anyone, encoding):
    assert load(CUP, encoding=encoding) == "cafe_cup"
    last = anyone.read("/rulesets")["results"][-1]
    assert (last["id"], last["name"], last["owner"]) == ("cafe_cup", "Café cup", None)


def test_bare_rules_and_a_saved_ruleset_load_too(load, anyone, kitchen):
    assert load(TINY, "--name=Bare", "--unlisted") == "bare"
    assert not anyone.read("/rulesets/bare")["listed"]
    load(anyone.read(at(kitchen)), "--id=copied")
    assert anyone.read("/rulesets/copied")["categories"] == kitchen["categories"]


def test_loading_again_changes_texts_but_never_rules(load, anyone):
    load(CUP | {"description": "The first."})
    load(CUP | {"labels": {"ones": {"label": "Aces"}}})
    with pytest.raises(CommandError, match="has other rules"):
        load(CUP | {"rules": tiny(1)})
    cup = anyone.read("/rulesets/cafe_cup")
    assert (cup["description"], cup["categories"][0]["label"]) == ("", "Aces")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('{"name": ', "not valid JSON: Expecting value at line 1"),
        (CUP | {"rules": tiny(501)}, "rules.boxes.0.points: This must be a whole number"),
        (CUP | {"name": "Кубок"}, "Choose one with --id"),
        (CUP | {"name": "Classic"}, "Another ruleset has this id"),
        (TINY, "name: This field is required"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(load, data, cause):
    with pytest.raises(CommandError, match=cause):
        load(data)
