"""Stop blocked players from sharing a lobby.

A block and a join can race, and neither takes a lock. Each is stored before it looks for the
other, so at least one of them finds it. `blocks` checks once more as the game starts.
"""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from accounts import contact
from config.models import Job
from config.queues.jobs import JobQueue
from games.engine.commands import Create
from games.engine.state import Game
from games.engine.terms import Status
from games.projections import listing
from games.services import blocks
from games.services.server import command_unless_locked

SEPARATED_AT_ONCE = 10  # lobbies, within the request. A worker does the rest


def require_welcome(command: Create) -> None:
    """Refuse to hold a seat for anyone who refuses the invitation or blocks another guest."""
    invited = {seat.account_id for seat in command.seats if seat.account_id} - {command.creator_id}
    if invited:
        contact.require_invitable(command.creator_id, invited)
    if len(invited) > 1 and contact.kept_apart(invited, invited):
        raise contact.not_available()


def require_may_join(game: Game, account_id: UUID) -> None:
    if not game.has_player(account_id):
        contact.require_reachable(account_id, game.expected_ids - {account_id})


def part(pair: tuple[UUID, UUID], **_: Any) -> None:
    """Separate two players in every lobby that they share. The first has blocked the second."""
    lobbies = listing.playable().filter(*map(listing.expecting, pair), status=Status.WAITING)
    _separate([_job(game_id, *pair) for game_id in lobbies.values_list("id", flat=True)])


def part_latecomers(game: Game) -> None:
    """Act on a block that was made after a seat was checked but before it was stored."""
    if game.status is Status.WAITING:
        _separate([_job(game.id, *pair) for pair in contact.blocks_among(game.expected_ids)])


def _job(game_id: UUID, blocker: UUID, blocked: UUID) -> Job:
    return Job(subject_id=game_id, data={"blocker": blocker, "blocked": blocked})


def _separate(jobs: list[Job]) -> None:
    if jobs:
        first = [job.pk for job in SEPARATIONS.add_all(jobs)[:SEPARATED_AT_ONCE]]
        SEPARATIONS.take(SEPARATIONS.queue().filter(id__in=first), SEPARATED_AT_ONCE)


def _withdraw_each(jobs: Sequence[Job]) -> list[Job]:
    return [job for job in jobs if not _withdraw(job)]


def _withdraw(job: Job) -> bool:
    pair = UUID(job.data["blocker"]), UUID(job.data["blocked"])
    return command_unless_locked(job.subject_id, lambda game: blocks.withdrawal(game, *pair))


SEPARATIONS = JobQueue("blocks", _withdraw_each)
