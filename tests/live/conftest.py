from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connections

from config.live import hub


@pytest.fixture
def one_reader(monkeypatch):
    """Give the streams one thread, whose connection is closed after the test."""
    with ThreadPoolExecutor(1) as readers:
        monkeypatch.setattr(hub, "_readers", readers)
        yield
        readers.submit(connections.close_all)
