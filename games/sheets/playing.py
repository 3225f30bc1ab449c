"""Give a command to a sheet: load it, have the engine decide, and append the event."""

from django.db import IntegrityError, OperationalError, transaction
from django.utils.translation import gettext as _
from msgspec.structs import replace

from config.api.idempotency import Key, KeyReused
from config.api.problems import HeldUp, Problem
from config.sql import is_lock_timeout
from games.sheets import access, reading, writing
from games.sheets.access import Visitor
from games.sheets.engine.commands import Command
from games.sheets.engine.decide import decide
from games.sheets.engine.evolve import evolve
from games.sheets.reading import Stored
from games.sheets.writing import Author

MAX_TRIES = 5


def give(
    stored: Stored,
    visitor: Visitor,
    command: Command,
    key: Key | None = None,
    expected_version: int | None = None,
) -> Stored:
    """Carry out a command on a sheet that the visitor may write on, and return the result.

    No lock is held while deciding. If another event is stored first, the command is decided again.
    """
    for _try in range(MAX_TRIES):
        # Look for the key after loading the sheet. If a concurrent try of the same request is not
        # found here, then the sheet does not have its event either, and the append will fail.
        if key and (answered := first_answer(key, visitor)):
            return answered
        require_version(stored, expected_version)
        by_owner = visitor.account_id == stored.owner_id
        if (fact := decide(stored.state, command, by_owner=by_owner)) is None:
            return stored
        after = evolve(stored.state, fact)
        try:
            with transaction.atomic():
                if writing.append(stored.id, fact, after, Author(visitor.account_id, key)):
                    return replace(stored, state=after)
        except IntegrityError:
            if not (key and reading.first_use(key.hash)):
                raise
        except OperationalError as error:
            if is_lock_timeout(error):
                raise busy() from None
            raise
        stored = access.visible_sheet(stored.id, visitor)
        access.require_writer(stored, visitor)
    raise busy()


def first_answer(key: Key, visitor: Visitor) -> Stored | None:
    """Return the sheet as it was after the request that first had this key, if any did.

    Answers are not stored, so no name outlives its erasure.
    """
    if (first := reading.first_use(key.hash)) is None:
        return None
    if first.request_hash != key.request:
        raise KeyReused
    stored = access.visible_sheet(first.sheet_id, visitor)
    return replace(stored, state=reading.state_at(stored, first.seq))


def require_version(stored: Stored, expected: int | None) -> None:
    if expected not in (None, version := stored.state.version):
        detail = _("The sheet is at version {version}; fetch it, and decide again.").format(
            version=version
        )
        raise Problem(409, "stale_version", detail, version=version)


def busy() -> HeldUp:
    detail = _("This sheet is held up. Try again shortly, with the same Idempotency-Key.")
    return HeldUp(503, "sheet_busy", detail, retry_after=1)
