import pytest

from tests.api_client import Api
from tests.moderation.conftest import admin, staff  # noqa: F401


@pytest.fixture
def guest(db):
    return Api().as_guest()
