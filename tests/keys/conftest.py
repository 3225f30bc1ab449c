import pytest

from config.api.scopes import KeyScope
from tests.keys.steps import key_client


@pytest.fixture
def key(db):
    """A client whose key has every scope."""
    return key_client(*KeyScope)
