import pytest

from accounts.models import Account
from tests.api_client import Api
from tests.privacy.steps import DISPLAY_NAME, USERNAME, change


@pytest.fixture
def shy(db):
    """A player with a display name, whose profile is still public."""
    client = Api().sign_up(USERNAME)
    change(client, display_name=DISPLAY_NAME)
    return client


@pytest.fixture
def staff(db):
    client = Api().sign_up()
    Account.objects.filter(id=client.account["id"]).update(is_staff=True)
    return client
