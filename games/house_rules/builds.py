"""Build the files that have been ordered, one at a time, with their requesters taking turns.

Accounts are easy to make, so turns alone would let one person queue hours of costly builds ahead of
a newcomer. So after each costly build, the cheap ones that are waiting go first. Cheap ones that
are ordered later do not, so the costly ones are never shut out.
"""

import logging
import shutil
import signal
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from django.db import transaction
from django.db.models import F, Min
from django.utils import timezone

from config.commands import PYTHON
from config.queues.leased import LeasedQueue
from config.sql import lock, unless_locked
from games.house_rules import library, storage
from games.house_rules.models import Build, HouseRuleset
from games.house_rules.solve import Order
from games.projections.tables import Wanted, table_of, tables
from games.rules import ruleset_for

logger = logging.getLogger(__name__)

HEARTBEAT = timedelta(seconds=5)  # how often a worker renews its lease
RETRIES = [timedelta(minutes=4**n) for n in range(5)]
ABANDONED_AFTER = timedelta(hours=6)
_SCRATCH_PREFIX = ".building-"

BUILDS = LeasedQueue("table builds", Build.objects.order_by("id").all, lease=6 * HEARTBEAT)


def build_next() -> bool:
    """Do the build whose turn it is. Return False if there is none, or one is running."""
    if (build := _take()) is None:
        return False
    try:
        wanted = _use_turn(build)
    except subprocess.CalledProcessError as error:
        if error.returncode == -signal.SIGTERM:  # The worker is stopping.
            BUILDS.postpone(build)
        else:
            last_line = error.stderr.strip().rpartition("\n")[2]
            _fail(build, f"The solver ended with status {error.returncode}. {last_line}")
    except (OSError, LookupError) as error:
        _fail(build, str(error))
    else:
        BUILDS.remove(Build.objects.filter(**storage.key_of(wanted)))
    return True


@transaction.atomic
def _take() -> Build | None:
    lock("table builds")
    # A row that is not due is leased, unless it has an error and is waiting for a retry.
    if Build.objects.filter(error="", next_try_at__gt=timezone.now()).exists():
        return None
    taken: list[Build] = BUILDS.take(1)
    Build.objects.filter(pk__in=[build.pk for build in taken]).update(error="")
    return next(iter(taken), None)


def _use_turn(build: Build) -> Wanted:
    """Build the file, then reorder the queue while the lease still keeps other workers out."""
    try:
        wanted = _wanted_by(build)
        if not storage.stored(wanted).exists():
            _build(wanted, partial(BUILDS.renew, [build]))
        return wanted
    finally:
        _send_to_the_back(build)
        if build.costly:
            _bring_cheap_builds_forward()


def _wanted_by(build: Build) -> Wanted:
    rules = library.first_rules(HouseRuleset.objects.filter(digest=build.digest))
    if rules is None:
        raise LookupError("No stored ruleset has these rules.")
    return Wanted(ruleset_for("house", rules), build.loaded_dice, build.spreads)


def _build(wanted: Wanted, renew: Callable[[], None]) -> None:
    """Build the file in a scratch folder, and store it. Every host then fetches it alike."""
    ruleset, loaded_dice, spreads = wanted
    tables().directory.mkdir(parents=True, exist_ok=True)
    _delete_abandoned_folders()
    with TemporaryDirectory(prefix=_SCRATCH_PREFIX, dir=tables().directory) as scratch:
        if spreads:
            _copy_table(wanted._replace(spreads=False), Path(scratch))
        assert ruleset.rules
        score = _solve(Order(scratch, ruleset.rules, loaded_dice, spreads), renew)
        renew()
        storage.store(wanted, Path(scratch, storage.path_of(wanted).name), score)


def _delete_abandoned_folders() -> None:
    """Delete what killed workers have left. A recent folder may be in use by another site."""
    for folder in tables().directory.glob(f"{_SCRATCH_PREFIX}*"):
        with suppress(FileNotFoundError):
            if time.time() - folder.stat().st_mtime > ABANDONED_AFTER.total_seconds():
                shutil.rmtree(folder)


def _copy_table(table: Wanted, folder: Path) -> None:
    """Spare the solver from building the table again, if it has not been dropped meanwhile."""
    if table_of(table.ruleset, table.loaded_dice):
        with suppress(FileNotFoundError):
            shutil.copy(storage.path_of(table), folder)


def _solve(order: Order, renew: Callable[[], None]) -> float:
    """Run the solver's process. It ends when its standard input closes, so it is never orphaned."""
    command = [*PYTHON, "-m", Order.__module__, msgspec.json.encode(order).decode()]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True) as solver:
        while not _has_ended(solver):
            renew()
        score, errors = solver.communicate()
    if solver.returncode:
        raise subprocess.CalledProcessError(solver.returncode, command, stderr=errors)
    return float(score)


def _has_ended(solver: subprocess.Popen[str]) -> bool:
    with suppress(subprocess.TimeoutExpired):
        solver.wait(HEARTBEAT.total_seconds())
    return solver.returncode is not None


def _fail(build: Build, error: str) -> None:
    logger.error("A table could not be built: %s", error)
    BUILDS.fail(build, error, RETRIES[build.failures] if build.failures < len(RETRIES) else None)


@transaction.atomic
def _send_to_the_back(build: Build) -> None:
    """Put the requester's other builds of this kind last, so that requesters take turns."""
    others = BUILDS.waiting().filter(requester=build.requester, costly=build.costly)
    unless_locked(others).update(next_try_at=timezone.now())


@transaction.atomic
def _bring_cheap_builds_forward() -> None:
    """Put the waiting cheap builds ahead of every costly one, keeping their own order."""
    waiting = BUILDS.waiting()
    if first := waiting.filter(costly=True).aggregate(due=Min("next_try_at"))["due"]:
        earlier = F("next_try_at") - (timezone.now() - first)
        unless_locked(waiting.filter(costly=False)).update(next_try_at=earlier)
