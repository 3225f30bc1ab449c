"""The registry of what players put in front of others: what can be reported, and what a ban hides.

Each feature registers its part in its own `user_content.py`. Moderation reads this registry, so it
never imports the features that it moderates.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, TypeVar
from uuid import UUID

from django.db.models import Model, Q
from django.utils.module_loading import autodiscover_modules
from django.utils.translation import gettext_noop

Cleaner = TypeVar("Cleaner", bound=Callable[[UUID], None])


class Content(NamedTuple):
    """One thing that is being reported. `id` is its primary key, as text."""

    id: str
    name: str
    owner_id: UUID | None


@dataclass(frozen=True)
class Reportable:
    """A kind of thing that players can report.

    `field` is the field that names one in a report, such as `contest_id`. `find` takes that field's
    text, the reporter's id and a share code, and returns None unless the reporter may see the
    thing. The admin page of `model` must find an owner's things by a search for their account's id.
    `missing` is the message for an id that `find` does not find, marked with `gettext_noop`.
    """

    field: str
    model: type[Model]
    find: Callable[[str, UUID, str], Content | None]
    missing: str = gettext_noop("Nothing that you can see has this id.")

    @property
    def noun(self) -> str:
        return str(self.model._meta.verbose_name)


_REPORTABLES: dict[str, Reportable] = {}
_CLEANERS: list[Callable[[UUID], None]] = []


def register(reportable: Reportable) -> None:
    _REPORTABLES[reportable.field] = reportable


def on_ban(cleaner: Cleaner) -> Cleaner:
    """Register a function to run, with the account's id, in the transaction that bans it.

    Use it for what a ban ends for good, and queue any work that is long. For what comes back when
    the ban is lifted, filter with `banned` instead.
    """
    _CLEANERS.append(cleaner)
    return cleaner


def banned(owner: str) -> Q:
    """Match the rows whose `owner`, a foreign key to an account, is banned."""
    return Q(**{f"{owner}__is_active": False, f"{owner}__deleted_at": None})


def reportables() -> dict[str, Reportable]:
    """Return the kinds of thing that can be reported, by their field."""
    _discover()
    return _REPORTABLES


def clean_up_after(account_id: UUID) -> None:
    _discover()
    for cleaner in _CLEANERS:
        cleaner(account_id)


@cache
def _discover() -> None:
    autodiscover_modules("user_content")
