import pytest

from accounts.models import Account
from games.house_rules import storage
from tests.api_client import PASSWORD, Api
from tests.house_rules.steps import post_rules


@pytest.fixture(autouse=True)
def folder(settings, tmp_path):
    """A host's tables folder that no other test shares."""
    storage._note_use.cache_clear()
    settings.SOLVER_TABLES_DIR = tmp_path / "tables"
    return settings.SOLVER_TABLES_DIR


@pytest.fixture
def staff(db):
    Account.objects.create_superuser("root", PASSWORD)
    return Api().sign_in("root")


@pytest.fixture
def kitchen(ada):
    """Ada's unlisted ruleset."""
    labels = {"pot_luck": {"label": "Granny's pot", "short": "GP"}}
    return post_rules(ada, description="As Granny plays it.", labels=labels)


@pytest.fixture
def league(staff):
    """A listed ruleset."""
    return post_rules(staff, id="league", name="League", listed=True)
