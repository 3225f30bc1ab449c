"""Solver tables for any test, built once a run and only when asked for."""

import pytest

from games.rules import RULESETS
from games.solver.tables import Tables


@pytest.fixture(scope="session")
def tables(tmp_path_factory):
    return Tables(tmp_path_factory.mktemp("tables"))


def solved(tables, ruleset="lucky_dice", loaded_dice=False):
    """The table for a ruleset's id, built on first use."""
    variant = RULESETS[ruleset], loaded_dice
    if tables.get(*variant) is None:
        tables.build(*variant)
    return tables.get(*variant)
