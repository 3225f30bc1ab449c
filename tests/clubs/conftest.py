import pytest

from tests.clubs.steps import found
from tests.moderation.conftest import admin, staff  # noqa: F401


@pytest.fixture
def club(ada, bob, cy):
    """A private club that ada owns, and that bob and then cyd have joined."""
    return found(ada, bob, cy)
