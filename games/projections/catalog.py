"""List every projection in the order that a rebuild takes them, and track which are stale."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol

from django.db.models import Q, QuerySet

from games.models import GameKeys, ProjectionVersion
from games.projections import aggregates, insights, recounting, rereviewing, snapshots
from games.projections.recounting import Difference

# These stand in for a projection's stored version, and are lower than any real one.
_STALE, _RECOUNTING = 0, -1


class Rebuild(Protocol):
    """A function that describes each difference from the events, and with `write` mends it.

    It must have no side effects, such as appending events or sending notices.
    """

    def __call__(
        self, *, write: bool, progress: Callable[[int], object]
    ) -> Iterator[Difference]: ...


@dataclass(frozen=True)
class Projection:
    name: str
    version: int  # Raise this whenever the counting changes, and the worker will recount.
    step: str  # the label of its progress bar
    rebuild: Rebuild
    size: Callable[[], int] = aggregates.last_position  # how many games a rebuild goes through
    follows: str = ""  # Invalidating the projection with this name also invalidates this one.


PROJECTIONS: dict[str, Projection] = {}


def register(projection: Projection) -> None:
    """Add a projection, from an app's `projections.py`. The worker then fills it in."""
    PROJECTIONS[projection.name] = projection


register(Projection("snapshots", 2, "Folding", snapshots.refold, GameKeys.objects.count))
register(Projection("aggregates", 2, "Counting", recounting.recount))
register(Projection("reviews", 3, "Queueing", rereviewing.requeue))
register(Projection("insights", 1, "Summing", insights.recount, insights.size, "aggregates"))


def stale() -> QuerySet[ProjectionVersion]:
    """Return the projections that are waiting for a rebuild, or are in the middle of one."""
    behind = (Q(name=each.name, version__lt=each.version) for each in PROJECTIONS.values())
    return ProjectionVersion.objects.filter(Q(*behind, _connector=Q.OR))


def invalidate(*names: str) -> None:
    """Have the worker rebuild these projections, after a change to what they are counted from."""
    following = (each.name for each in PROJECTIONS.values() if each.follows in names)
    ProjectionVersion.objects.filter(name__in=[*names, *following]).update(version=_STALE)


@contextmanager
def bringing_up_to_date(projection: Projection) -> Iterator[None]:
    """Mark a stale projection as current after the block, unless it was invalidated again in it."""
    stale().filter(name=projection.name).update(version=_RECOUNTING)
    yield
    row = ProjectionVersion.objects.filter(name=projection.name, version=_RECOUNTING)
    row.update(version=projection.version)


def note_new_projections() -> None:
    """Mark each projection that has no stored version as stale, so that the worker builds it.

    If the database has no games, mark every projection as current instead.
    """
    is_empty = not GameKeys.objects.exists()
    known = dict(ProjectionVersion.objects.values_list("name", "version"))
    for name, projection in PROJECTIONS.items():
        version = projection.version if is_empty else known.get(name, _STALE)
        if known.get(name) != version:
            ProjectionVersion(name, version).save()
