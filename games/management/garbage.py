import gc


def collect_rarely() -> None:
    """Make the garbage collector run less often.

    Batch jobs create many objects but few cycles, and at the default threshold collection takes a
    third of their time.
    """
    gc.freeze()
    gc.set_threshold(100_000)
