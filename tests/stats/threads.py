from concurrent.futures import ThreadPoolExecutor

from django.db import connection


def in_thread(function):
    """Start it on a connection of its own, and give its future."""

    def run():
        try:
            return function()
        finally:
            connection.close()

    return ThreadPoolExecutor(1).submit(run)
