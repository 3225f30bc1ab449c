import gc
import time

import psycopg
import pytest
from django.conf import settings
from django.db import connection, connections
from django.test import TransactionTestCase
from hypothesis import settings as hypothesis_settings

from config.environment import read_environment
from config.stack.cluster import Cluster
from games.projections import rulesets
from games.projections.catalog import note_new_projections
from tests.api_client import Api
from tests.solver.fixtures import tables  # noqa: F401
from tests.stack import Stack

hypothesis_settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
hypothesis_settings.load_profile("seeded")

FROM_THE_MODELS = {"django_content_type", "auth_permission"}  # slow to fill again
# These files take minutes. They start first, so that none is left running alone at the end.
LONGEST = ("test_schemathesis.py", "test_generated.py", "test_copies.py", "test_backup.py")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.name not in LONGEST)


def pytest_runtest_setup():
    """Start no test in the last minute of a UTC day: its daily challenge or board could end."""
    seconds_left = -time.time() % (24 * 60 * 60)
    if seconds_left < 60:
        time.sleep(seconds_left)


def pytest_collection_finish():
    gc.freeze()  # or each full collection walks every module and every test
    gc.set_threshold(10_000)


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """Start a throwaway cluster for the test database to be created in.

    It need not outlive a crash. The real stacks' clusters stay durable.
    """
    env = read_environment()
    with Cluster(env.data, env.postgres_bin).running():
        with psycopg.connect(env.data.database_url, autocommit=True) as cluster:
            cluster.execute("ALTER SYSTEM SET fsync = off")
            cluster.execute("SELECT pg_reload_conf()")
        yield
        connections.close_all()


@pytest.fixture(scope="session", autouse=True)
def flush_past_the_triggers():
    """Let a transactional test's clean-up empty the append-only tables, and with no TRUNCATE."""

    def teardown(test):
        names = connection.introspection.django_table_names(True, include_views=False)
        deletions = [f"DELETE FROM {name}" for name in set(names) - FROM_THE_MODELS]
        with connection.cursor() as cursor:
            cursor.execute(";".join(["SET LOCAL session_replication_role = replica", *deletions]))
        note_new_projections()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(TransactionTestCase, "_fixture_teardown", teardown)
        yield


@pytest.fixture(scope="session", autouse=True)
def quick_password_hashes():
    """In this process only: the real stacks hash at full cost."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("accounts.passwords.Argon2Hasher.memory_cost", 64)
        yield


@pytest.fixture(autouse=True)
def forget_house_rules():
    """Another test's database may have given the same id to other rules."""
    rulesets.clear_cache()


@pytest.fixture
def anyone(db):
    """A client with no token."""
    return Api()


@pytest.fixture
def ada(db):
    return Api().sign_up("ada")


@pytest.fixture
def bob(db):
    return Api().sign_up("bob")


@pytest.fixture
def cy(db):
    return Api().sign_up("cyd")


@pytest.fixture(scope="session")
def stack():
    """`rollbook up`, shared by the tests that only use it. Those that break it start their own."""
    with Stack(ROLLBOOK_TABLES_DIR=str(settings.SOLVER_TABLES_DIR)) as running:
        yield running
