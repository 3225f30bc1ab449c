"""Entering a contest, and starting its games."""

from collections.abc import Callable
from typing import TypeVar
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from accounts import contact
from accounts.authentication import lock_account
from config.api.problems import Problem
from config.logs import private_id
from games.contests.announcing import announce_start
from games.contests.hosting import has_ended
from games.contests.models import Contest, Entry, Status
from games.contests.removing import is_blocked_out
from games.engine.commands import Create
from games.engine.events import SeatPlan, Source
from games.engine.policy import SHARED_DICE, Policy
from games.engine.state import default_initials
from games.engine.terms import SeatKind, Visibility
from games.services import reading
from games.services.creation import create_game

Result = TypeVar("Result")


class _ContestChanged(Exception):
    """The contest was stopped, or its times were changed, after the request read it."""


def enter(contest: Contest, account_id: UUID) -> None:
    _retrying(contest, lambda: _enter(contest, account_id))


def play(contest: Contest, account_id: UUID, initials: str | None) -> tuple[reading.Stored, bool]:
    """Return the account's game in progress, or else start its next, and whether it is new."""
    return _retrying(contest, lambda: _play(contest, account_id, initials))


def _retrying(contest: Contest, step: Callable[[], Result]) -> Result:
    """Run the step in a transaction, and again on the reloaded contest if that has changed.

    Locking the contest from the start instead would make a daily's players wait for one another.
    """
    while True:
        try:
            with transaction.atomic():
                return step()
        except _ContestChanged:
            contest.refresh_from_db()


def _enter(contest: Contest, account_id: UUID) -> None:
    entry = _entry(contest, account_id)
    if entry.pk is None:
        _save(contest, entry)
        if contest.status is Status.UPCOMING:
            announce_start(entry)


def _play(contest: Contest, account_id: UUID, initials: str | None) -> tuple[reading.Stored, bool]:
    entry = _entry(contest, account_id)
    if contest.status is Status.UPCOMING:
        time = f"{contest.starts_at:%Y-%m-%d %H:%M}"
        raise Problem(
            409, "contest_not_open", _("This contest starts at {time} UTC.").format(time=time)
        )
    if entry.game_ids and (last := reading.load(entry.game_ids[-1])) and not last.game.is_over:
        return last, False
    if len(entry.game_ids) == contest.games:
        raise Problem(409, "contest_complete", _("You have had your one try at each of its games."))
    secret = bytes.fromhex(contest.secrets[len(entry.game_ids)])
    stored = create_game(game_in(contest, private_id(), account_id, initials), secret=secret)
    entry.game_ids.append(stored.game.id)
    _save(contest, entry)
    return stored, True


def game_in(contest: Contest, game_id: UUID, account_id: UUID, initials: str | None) -> Create:
    """Build the command that creates an entrant's game.

    The game is private, so that code that knows nothing about contests keeps it hidden.
    """
    seat = SeatPlan(
        kind=SeatKind.ACCOUNT, initials=initials or default_initials(1), account_id=account_id
    )
    return Create(
        game_id=game_id,
        creator_id=account_id,
        ruleset=contest.ruleset,
        seats=(seat,),
        loaded_dice=contest.loaded_dice,
        visibility=Visibility.PRIVATE,
        source=Source("contest", contest.id),
        policy=Policy(
            dice_scheme=SHARED_DICE, sealed=True, counts=False, closes_at=contest.ends_at
        ),
    )


def _entry(contest: Contest, account_id: UUID) -> Entry:
    account = lock_account(account_id)
    if account.is_guest and not contest.guests:
        raise Problem(
            403, "full_account_needed", _("Guests cannot enter this contest; sign up first.")
        )
    if contest.is_over or contest.has_banned_host:
        raise has_ended()
    if entry := contest.entries.filter(account=account).first():
        if entry.removed_at or is_blocked_out(contest, entry):
            raise _removed()
        return entry
    contact.require_reachable(account_id, [contest.host_id] if contest.host_id else [])
    return Entry(contest=contest, account=account)


def _save(contest: Contest, entry: Entry) -> None:
    """Save the entry, unless the contest has changed or the host has just removed the entry.

    This, a close, a change of times and a removal all lock the contest's row. So either the other
    step sees this entry, or this function sees what the other step did.
    """
    unchanged = Contest.objects.filter(
        id=contest.id, is_stopped=False, starts_at=contest.starts_at, ends_at=contest.ends_at
    )
    if not unchanged.update(entrants=F("entrants") + int(entry.pk is None)):
        raise _ContestChanged
    if entry.pk is None:
        entry.save()
    elif not Entry.objects.filter(id=entry.pk, removed_at=None).update(game_ids=entry.game_ids):
        raise _removed()


def _removed() -> Problem:
    return Problem(403, "not_available", _("The host has removed you from this contest."))
