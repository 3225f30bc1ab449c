"""Time a piece of work, here or in a process of its own."""

import resource
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context


def in_new_process(work, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measure, work, *arguments).result()


def measure(work, *arguments):
    """Seconds, seconds of CPU, and the process's peak memory in MB (as Linux counts it)."""
    cpu = time.process_time()
    wall = seconds(work, *arguments)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    return wall, time.process_time() - cpu, peak


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start
