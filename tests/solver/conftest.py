import pytest

from games.rules import RULESETS
from games.solver.induction import solve
from tests.solver.play import SHORT_HIZEE


@pytest.fixture(scope="session")
def _short_hizee_table():
    return solve(SHORT_HIZEE, loaded_dice=True)


@pytest.fixture
def loaded_table(_short_hizee_table, monkeypatch):
    """A loaded-dice game that solves in a second, made playable for this test."""
    monkeypatch.setitem(RULESETS, SHORT_HIZEE.id, SHORT_HIZEE)
    return _short_hizee_table
