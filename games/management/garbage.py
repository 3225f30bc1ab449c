import gc


def collect_rarely() -> None:
    """Batches make many objects and few cycles, and the usual pace costs a third of the time."""
    gc.freeze()
    gc.set_threshold(100_000)
