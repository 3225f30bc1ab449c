"""Remind a player once, when a fifth of a slow clock is left.

Each slow game has one job, which looks at the game and then queues itself again. A later turn is
never due sooner than the current one, so moves need not touch the job.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from accounts import news
from accounts.models import Account, Mail
from accounts.news import News
from accounts.preferences import NoticeKind
from config.models import Job
from config.queues.jobs import JobQueue
from games.engine.state import Game
from games.services import reading

SHARE_LEFT = 1 / 5
OVERDUE_PAUSE = timedelta(minutes=1)  # An overdue turn may yet be extended, after an outage.


def watch(game_ids: Iterable[UUID]) -> None:
    CHECKS.add_all(Job(subject_id=game_id) for game_id in game_ids)


def is_running_out(game: Game, now: datetime) -> bool:
    deadline = game.turn.deadline if game.turn else None
    return deadline is not None and deadline - _clock(game) * SHARE_LEFT <= now < deadline


def wanting_mail() -> QuerySet[Account]:
    return Account.objects.filter(turn_mail=True, email_verified=True, is_active=True)


def _check(jobs: Sequence[Job]) -> None:
    now = timezone.now()
    last_reminded = {job.subject_id: job.data.get("reminded") for job in jobs}
    reminders, later = [], []
    for stored in reading.load_many(set(last_reminded)):
        game = stored.game
        if not (game.turn and game.on_turn):
            continue
        turn, reminded = [game.turn.round, game.turn.seat], last_reminded[game.id]
        if turn != reminded and game.on_turn.played_by and is_running_out(game, now):
            reminders.append(_reminder(game, game.on_turn.played_by))
            reminded = turn
        run_at = _next_check(game, None if turn == reminded else game.turn.deadline, now)
        later.append(Job(subject_id=game.id, run_at=run_at, data={"reminded": reminded}))
    news.tell(reminders)
    _queue_mail(reminders)
    CHECKS.add_all(later)


def _next_check(game: Game, deadline: datetime | None, now: datetime) -> datetime:
    """Return the earliest time at which a reminder can be due, for `deadline` or a later one."""
    if deadline and deadline <= now:
        return now + OVERDUE_PAUSE
    return (deadline or now + _clock(game)) - _clock(game) * SHARE_LEFT


def _clock(game: Game) -> timedelta:
    return timedelta(seconds=game.turn_seconds or 0)


def _reminder(game: Game, account_id: UUID) -> News:
    others = (seat.account_id for seat in game.seats if seat.account_id != account_id)
    opponent = next(filter(None, others), None)
    return News(account_id, NoticeKind.TURN_REMINDER, opponent, game.id, game.version)


def _queue_mail(reminders: list[News]) -> None:
    accounts = wanting_mail().in_bulk({each.account_id for each in reminders})
    Mail.objects.bulk_create(
        Mail(kind=Mail.Kind.TURN_REMINDER, email=account.email, subject_id=each.game_id)
        for each in reminders
        if (account := accounts.get(each.account_id)) and account.email
    )


# A job's subject is a game. `reminded` is the round and seat of its last reminder.
CHECKS = JobQueue("turn reminders", _check)
