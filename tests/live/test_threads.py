import asyncio
import threading

import pytest

from config.server.threads import Threads


def test_a_thread_outlives_a_job_that_fails_and_one_that_nobody_waits_for():
    async def scenario():
        threads, gate, done, errors = Threads(1, "test"), threading.Event(), [], []
        asyncio.get_running_loop().set_exception_handler(lambda _, error: errors.append(error))
        threads.run(gate.wait)
        threads.run(lambda: done.append("unwanted")).cancel()
        gate.set()
        with pytest.raises(ZeroDivisionError):
            await threads.run(lambda: 1 / 0)
        assert await threads.run(lambda: done) == ["unwanted"]
        assert errors == []

    asyncio.run(scenario())
