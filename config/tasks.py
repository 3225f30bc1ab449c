from config.changes import numbering
from config.sweeps import every


@every(0.2, when=numbering.CHANGES.waiting)
def number_changes() -> None:
    numbering.drain()


@every(3600)
def clear_old_changes() -> None:
    numbering.clear_expired()
