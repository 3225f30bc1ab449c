"""Keep built files in Postgres, so that hosts which share no disk need to build each only once.

Postgres decides which files exist. Past `HOUSE_TABLES_BYTES` it drops the least recently used. A
host deletes its copies of those whenever it fetches another, so its disk keeps to the same limit.
"""

import fcntl
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, TypeVar

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from config.sql import lock, unless_locked
from games.house_rules.models import Chunk, SolverFile
from games.projections.tables import Wanted, tables
from games.solver.tables import HOUSE_PREFIX

logger = logging.getLogger(__name__)

CHUNK_BYTES = 2**20
NOTE_USE_SECONDS = 60  # A process records that it has used a file at most this often.

Contents = TypeVar("Contents")


def key_of(wanted: Wanted) -> dict[str, Any]:
    """Return the fields that identify the file in a `SolverFile` or a `Build`."""
    ruleset, loaded_dice, spreads = wanted
    return {"digest": ruleset.digest, "loaded_dice": loaded_dice, "spreads": spreads}


def stored(wanted: Wanted) -> QuerySet[SolverFile]:
    return SolverFile.objects.filter(**key_of(wanted))


def path_of(wanted: Wanted) -> Path:
    """Return where this host keeps its copy of the file."""
    path = tables().spreads_path if wanted.spreads else tables().path
    return path(wanted.ruleset, wanted.loaded_dice)


def load(wanted: Wanted, read: Callable[[], Contents | None]) -> Contents | None:
    """Return what `read` finds in this host's copy, fetching that if it is missing or damaged."""
    contents = read()
    if contents is None and stored(wanted).exists():
        try:
            contents = _fetch(wanted, read)
        except OSError as error:
            logger.error("A solver's table could not be saved on this host: %s", error)
    if contents is not None:
        _note_use(path_of(wanted).name, int(time.monotonic() // NOTE_USE_SECONDS))
    return contents


def store(wanted: Wanted, built: Path, expected_score: float) -> None:
    """Store a file that has just been built, and make room for it."""
    with transaction.atomic(), built.open("rb") as source:
        lock("solver files")
        stored(wanted).delete()
        file = SolverFile.objects.create(
            name=built.name,
            size=built.stat().st_size,
            expected_score=expected_score,
            **key_of(wanted),
        )
        for number, data in enumerate(iter(partial(source.read, CHUNK_BYTES), b"")):
            Chunk.objects.create(file=file, number=number, data=data)
        _drop_least_used(keep=file)
    with _sole_writer():
        _delete_dropped_copies()


def _drop_least_used(keep: SolverFile) -> None:
    """Drop files until the rest fit. `keep` stays even if it does not, and so does its table."""
    kept = SolverFile.objects.filter(digest=keep.digest, loaded_dice=keep.loaded_dice)
    room = settings.HOUSE_TABLES_BYTES - sum(kept.values_list("size", flat=True))
    dropped = []
    for file in SolverFile.objects.exclude(pk__in=kept).order_by("-used_at"):
        room -= file.size
        if room < 0:
            dropped.append(file.name)
    SolverFile.objects.filter(name__in=dropped).delete()


def _fetch(wanted: Wanted, read: Callable[[], Contents | None]) -> Contents | None:
    path = path_of(wanted)
    with _sole_writer():
        if (contents := read()) is not None:  # Another thread has fetched it meanwhile.
            return contents
        _delete_dropped_copies()
        chunks = Chunk.objects.filter(file__in=stored(wanted)).values_list("data", flat=True)
        # The copy is renamed into place, because other processes may have the old one mapped.
        draft = path.with_name(".fetched")
        try:
            with draft.open("wb") as copy:
                for number in range(chunks.count()):
                    copy.writelines(chunks.filter(number=number))
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        if (contents := read()) is None:
            # It is damaged, or an earlier release built it in another format. Have it built again.
            stored(wanted).delete()
            path.unlink()
        return contents


def _delete_dropped_copies() -> None:
    names = set(SolverFile.objects.values_list("name", flat=True))
    for path in tables().directory.glob(f"{HOUSE_PREFIX}*"):
        if path.name not in names:
            path.unlink(missing_ok=True)


@contextmanager
def _sole_writer() -> Iterator[None]:
    """Keep this host's other threads and processes from fetching or deleting copies."""
    tables().directory.mkdir(parents=True, exist_ok=True)
    with (tables().directory / ".fetch-lock").open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


@lru_cache(maxsize=1024)
def _note_use(name: str, period: int) -> None:
    """Record that a file is in use. Being cached, this runs once for each file in each period."""
    with transaction.atomic():
        unless_locked(SolverFile.objects.filter(name=name)).update(used_at=timezone.now())
