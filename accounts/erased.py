"""The list of erased accounts, which a host keeps apart from backups and applies after a restore.

It is a text file with one id on each line. It is made from the tombstones, so it covers the
deletions of every release.
"""

import os
import tempfile
from collections.abc import Collection
from pathlib import Path
from uuid import UUID

from django.db import connection
from more_itertools import chunked

from accounts import services
from accounts.models import Account, Merge

HEADING = "# Rollbook's erased accounts. After a restore, run: rollbook erased apply THIS_FILE"
IDS_AT_ONCE = 1000


class ListError(Exception):
    """A list cannot be read or written. The message names the file and the cause."""


def save(file: Path) -> int:
    """Add this database's erased ids to the list in a file, and return how many it then has.

    The file's own ids stay, because a restored database has forgotten the latest deletions.
    """
    try:
        target = file.resolve()
        if target.exists() and not target.is_file():
            raise ListError(f"{file} is not an ordinary file.")
        ids = _in_database() | (read(file) if target.exists() and target.stat().st_size else set())
        with tempfile.TemporaryDirectory(prefix=".rollbook-", dir=target.parent) as folder:
            draft = Path(folder) / "list"
            with draft.open("w", encoding="utf-8") as lines:
                lines.writelines(f"{line}\n" for line in (HEADING, *sorted(ids)))
                lines.flush()
                os.fsync(lines.fileno())
            draft.replace(target)
    except OSError as error:
        raise ListError(f"{file} cannot be written ({error.strerror}).") from None
    return len(ids)


def read(file: Path) -> set[UUID]:
    try:
        text = file.read_text("utf-8-sig")
    except OSError as error:
        raise ListError(f"{file} cannot be read ({error.strerror}).") from None
    except UnicodeDecodeError:
        raise ListError(f"{file} is not a list of ids in UTF-8 text.") from None
    if not text.strip():  # A saved list always has its heading, so this is a failed copy.
        raise ListError(f"{file} is empty, so `rollbook erased save` did not write it.")
    ids = set()
    for number, line in enumerate(text.split("\n"), 1):
        if entry := line.partition("#")[0].strip().strip('"'):
            try:
                ids.add(UUID(entry))
            except ValueError:
                detail = f"has {entry[:50]!r}, where one account's id should be."
                raise ListError(f"Line {number} of {file} {detail}") from None
    return ids


def apply(ids: Collection[UUID]) -> int:
    """Delete those of these accounts that exist, as their owners did. Return how many."""
    erased = 0
    for batch in chunked(sorted(ids), IDS_AT_ONCE):
        back = Account.objects.filter(id__in=batch, deleted_at=None)
        for account_id in back.values_list("id", flat=True):
            services.delete(account_id)
            erased += 1
    return erased


def _in_database() -> set[UUID]:
    """Return the ids of the tombstones, less the guests whose games a living account now has.

    Nobody asked to erase such a guest. A restore undoes its merge, and it must keep its games.
    """
    erased = set(Account.objects.exclude(deleted_at=None).values_list("id", flat=True))
    # A database that has yet to be upgraded from 1.1.0 has no merges.
    if Merge._meta.db_table in connection.introspection.table_names():
        erased -= set(Merge.objects.filter(account__deleted_at=None).values_list("pk", flat=True))
    return erased
