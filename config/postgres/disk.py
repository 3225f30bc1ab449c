"""Detect that Postgres's disk is full.

A full disk does not fail every write: an update that fits in an existing page still succeeds. So
each process remembers when any of its statements last failed for lack of space, and it can ask
Postgres to write a new file to find out whether there is space now.
"""

import time
from math import inf

from django.db import OperationalError, connection, transaction
from psycopg.errors import ConfigurationLimitExceeded, DiskFull

FULL_FOR_SECONDS = 3  # How long the disk counts as full after a statement has failed.
PROBE_EVERY_SECONDS = 10

# These rows do not fit in work_mem, so Postgres spills them to a temporary file of about 70 KB
# beside the tables, and then deletes it. Unlike an insert, that writes no WAL.
_WRITE_TEMPORARY_FILE = """
    SET LOCAL work_mem = '64kB';
    SET LOCAL temp_tablespaces = '';
    SELECT count(*) FROM generate_series(1, 5000)
"""

_failed_at = -inf
_probed_at = -inf


def note_failure(error: DiskFull) -> None:
    """Remember that a statement has just failed for lack of disk space."""
    global _failed_at
    # Postgres gives the same error code when a parallel query runs out of shared memory.
    if error.diag.source_file != "dsm_impl.c":
        _failed_at = time.monotonic()


def is_full() -> bool:
    """Return whether a statement of this process has just failed for lack of disk space."""
    return time.monotonic() - _failed_at < FULL_FOR_SECONDS


def is_probe_due() -> bool:
    return time.monotonic() - _probed_at >= PROBE_EVERY_SECONDS


def probe() -> None:
    """Have Postgres write a small file, and raise OperationalError if its disk is full."""
    global _probed_at
    _probed_at = time.monotonic()
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(_WRITE_TEMPORARY_FILE)
    except OperationalError as error:
        # A host may forbid temporary files with temp_file_limit, which says nothing of the disk.
        if not isinstance(error.__cause__, ConfigurationLimitExceeded):
            raise
