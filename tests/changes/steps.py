import msgspec

from config.changes import numbering, reading


def logged(*types):
    """Number the changes that are waiting, and return each one's type and data, oldest first."""
    numbering.drain()
    rows = reading.read(None, reading.newest_id(), types, 10_000)
    data = msgspec.to_builtins(reading.data_of(rows))
    return [(row.type, each) for row, each in zip(rows, data, strict=True)]
