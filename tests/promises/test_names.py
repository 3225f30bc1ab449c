"""Every released Python name still imports, and takes the arguments that it took."""

import ast
import json
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest
from django.conf import settings

from config.aliases import ALIASES
from tests.promises import names, signatures
from tests.promises.test_releases import RELEASES
from tests.solver.fixtures import solved

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_every_public_name_of_a_release_takes_the_arguments_that_it_took(release):
    broken = {}
    for name, then in json.loads((release / "signatures.json").read_text()).items():
        try:
            now = signatures.parameters(signatures.find(name))
        except (ImportError, AttributeError):
            broken[name] = "it is gone"
        else:
            if then is not None and (fault := signatures.fault(then, now)):
                broken[name] = fault
    assert not broken, "\n".join(f"{name}: {fault}" for name, fault in broken.items())


@pytest.mark.parametrize(
    ("now", "is_broken"),
    [
        (lambda a, b=0, *, c=0: None, False),
        (lambda a, b=0, c=0, d=0: None, False),
        (lambda a=0, b=0, *, c=0, d=0: None, False),
        (lambda b, a=0, *, c=0: None, True),
        (lambda a, *, b=0, c=0: None, True),
        (lambda a, b, *, c=0: None, True),
        (lambda a, b=0: None, True),
        (lambda a, b=0, *, c=0, d: None, True),
        (7, True),
    ],
)
def test_the_check_of_arguments_tells_a_break_from_an_addition(now, is_broken):
    then = signatures.parameters(lambda a, b=0, *, c=0: None)
    assert bool(signatures.fault(then, signatures.parameters(now))) == is_broken


def test_an_old_name_is_the_same_object_as_its_new_one():
    for old, new in ALIASES.items():
        if ":" in old:
            assert resolve_name(old) is resolve_name(new)


def test_old_names_of_the_solver_import_without_django():
    program = """if True:
        import sys
        from games.solver import standings
        from games.solver.standings import *
        from games.solver.totals import Player
        assert Standings is standings.Standings and Layout and "django" not in sys.modules
    """
    subprocess.run([sys.executable, "-c", program], check=True)


def test_the_source_imports_no_old_name():
    imported = set()
    for file in (f for package in signatures.PACKAGES for f in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.ImportFrom):
                imported.add(node.module)
                imported |= {f"{node.module}{mark}{n.name}" for n in node.names for mark in ".:"}
    assert imported & set(ALIASES) == set()


def test_the_public_api_lists_todays_names_and_only_those_would_be_frozen():
    frozen = signatures.describe(names.public_names())
    assert frozen["config.queues.jobs:JobQueue.add"] == [
        "self",
        "subject_id",
        "*",
        "run_at=",
        "**data",
    ]
    assert "config.queues.transactional:isolate_failures" not in frozen
    assert set(frozen) & set(ALIASES) == set()


def test_the_example_on_that_page_runs(tables, tmp_path, monkeypatch, capsys):
    solved(tables, "classic")
    (tmp_path / "tables").symlink_to(settings.SOLVER_TABLES_DIR)
    monkeypatch.chdir(tmp_path)
    exec(names.PAGE.read_text().split("```python")[1].partition("```")[0], {})
    assert capsys.readouterr().out.splitlines()[1].startswith("RollMove(keep=(0, 1, 2, 3)")
