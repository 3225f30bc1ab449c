"""Settings for the tests: a data folder of their own, whatever the shell has set."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    ours = name.startswith(("ROLLBOOK_", "DATABASE_", "CELERY_", "PG", "PROMETHEUS_"))
    if ours and name != "ROLLBOOK_POSTGRES_BIN":
        del os.environ[name]

os.environ["ROLLBOOK_DATA_DIR"] = tempfile.mkdtemp(prefix="rollbook-tests-")
os.environ["ROLLBOOK_RATE_LIMITS"] = "off"
atexit.register(shutil.rmtree, os.environ["ROLLBOOK_DATA_DIR"], ignore_errors=True)
# The first process's folder, which its parallel workers inherit: each table is then built once.
tables = os.environ.setdefault("TEST_TABLES_DIR", f"{os.environ['ROLLBOOK_DATA_DIR']}/tables")
os.environ["ROLLBOOK_TABLES_DIR"] = tables

from config.settings import *  # noqa: E402, F403
