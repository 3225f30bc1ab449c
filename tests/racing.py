"""Threads that start together, each on its own database connection."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from django.db import connection, connections


def race(*calls):
    barrier = threading.Barrier(len(calls))

    def run(call):
        connection.ensure_connection()
        barrier.wait()
        try:
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def statuses(responses):
    return sorted(response.status_code for response in responses)


@contextmanager
def held(*rows):
    """Keep these model instances' rows locked from another connection, as a frozen process does."""
    other = connections.create_connection("default")
    try:
        with other.cursor() as cursor:
            # If the test does wait for these rows, it fails instead of hanging.
            cursor.execute("SET idle_in_transaction_session_timeout = '30s'; BEGIN")
            for row in rows:
                cursor.execute(
                    f"SELECT FROM {row._meta.db_table} WHERE id = %s FOR UPDATE", [row.pk]
                )
        yield
    finally:
        other.connection.execute("ROLLBACK")
        other.close()
