"""Decide who gets which notice when a game reaches a milestone."""

from collections.abc import Iterator
from dataclasses import dataclass
from uuid import UUID

from accounts.news import News, Reason
from accounts.preferences import NoticeKind
from games.engine import events as facts
from games.engine.events import Event
from games.engine.milestones import Milestone
from games.engine.state import Game
from games.engine.terms import AbandonReason, By, SeatKind
from games.services import reading


@dataclass(frozen=True, slots=True)
class Moment:
    """A milestone that a game reached at `version`.

    `game` is the current state, which may be much later than `version`.
    """

    milestone: Milestone
    version: int
    game: Game
    events: dict[int, Event]  # The events at and next to `version`, by `seq`.

    def news(self) -> Iterator[News]:
        if self.milestone is Milestone.TURN:
            yield from self._tell(NoticeKind.YOUR_TURN, [self._on_turn()])
        elif self.milestone is Milestone.INVITED:
            invited = [seat.account_id for seat in self.game.seats if seat.is_vacant]
            yield from self._tell(NoticeKind.INVITED, invited if not self.game.is_over else [])
        elif self.milestone is Milestone.RESIGNED:
            yield from self._of_a_resignation()
        else:
            yield from self._of_the_table()

    def _of_a_resignation(self) -> Iterator[News]:
        """Tell the accounts that were still in the game which opponent has just left it."""
        game = reading.as_it_stood(self.game, self.version)
        seats = [seat for seat in game.seats if seat.kind is SeatKind.ACCOUNT]
        leaver = max(seats, key=lambda seat: seat.resigned_seq or 0)
        remaining = [seat.account_id for seat in seats if not seat.resigned]
        yield from self._tell(NoticeKind.OPPONENT_LEFT, remaining, leaver.account_id)

    def _of_the_table(self) -> Iterator[News]:
        # Seats are renumbered at the start and fixed from then on. A decline comes before the
        # start, so it needs the seats as they were at the time.
        is_settled = self.milestone is not Milestone.DECLINED
        game = self.game if is_settled else reading.as_it_stood(self.game, self.version)
        players = [seat.account_id for seat in game.seats if game.has_player(seat.account_id)]
        has_others = len(game.account_ids) > 1
        if isinstance(self._cause.data, facts.InvitationDeclined):
            # A decline can end a game that still holds a seat for someone, as in a knock-out.
            told = sorted(game.expected_ids) if game.is_over and not game.started_at else players
            yield from self._tell(
                NoticeKind.DECLINED, told, self._now_known_as(self._cause.data.account_id)
            )
        elif self.milestone is Milestone.ENDED_TOGETHER:
            yield from self._tell(NoticeKind.GAME_ENDED, sorted(game.expected_ids))
        if self.milestone is Milestone.STARTED and has_others:
            yield from self._tell(NoticeKind.GAME_STARTED, players)

    def _tell(
        self, kind: NoticeKind, accounts: list[UUID | None] | list[UUID], about: UUID | None = None
    ) -> Iterator[News]:
        actor, reason = self._actor(), self._reason_for(kind)
        for account_id in accounts:
            if account_id and account_id != actor:
                player = about or actor or self._opponent_of(account_id)
                yield News(account_id, kind, player, self.game.id, self.version, reason=reason)

    def _reason_for(self, kind: NoticeKind) -> Reason | None:
        if kind is NoticeKind.INVITED and self.game.rematch_of:
            return Reason.REMATCH
        if kind is NoticeKind.INVITED and self.game.source:
            return Reason.ARRANGED
        if kind is NoticeKind.GAME_ENDED and not self.game.started_at:
            return Reason.CANCELLED
        return None

    @property
    def _cause(self) -> Event:
        """Return the event that caused the milestone.

        When the server starts or ends a game as the result of another event, such as the last join
        or the last score, the cause is that previous event.
        """
        last = self.events[self.version]
        match last.data:
            case facts.GameStarted() if last.by is By.PLAYER:
                return last
            case facts.GameAbandoned(
                reason=AbandonReason.CREATOR_LEFT
                | AbandonReason.NEVER_STARTED
                | AbandonReason.CANCELLED
            ):
                return last
            case facts.GameStarted() | facts.GameEnded():
                return self.events[self.version - 1]
        return last

    def _actor(self) -> UUID | None:
        """Return the account whose command caused the milestone, or None if the server did."""
        cause = self._cause
        match cause.data:
            case facts.GameAbandoned(reason=AbandonReason.CREATOR_LEFT):
                return self.game.creator_id
            case _ if cause.by is not By.PLAYER:
                return None
            case facts.PlayerJoined(account_id=who) | facts.InvitationDeclined(account_id=who):
                return self._now_known_as(who)
        return self.game.seat(cause.seat).played_by if cause.seat else self.game.creator_id

    def _now_known_as(self, account_id: UUID) -> UUID:
        return self.game.heirs.get(account_id, account_id)

    def _on_turn(self) -> UUID | None:
        """Return the account whose turn began at `version`.

        The next event is nearly always that player's roll, which avoids replaying the game.
        """
        following = self.events.get(self.version + 1)
        if following and following.seat and isinstance(following.data, facts.DiceRolled):
            return self.game.seat(following.seat).played_by
        seat = reading.as_it_stood(self.game, self.version).on_turn
        return seat.played_by if seat else None

    def _opponent_of(self, account_id: UUID) -> UUID | None:
        others = (seat.account_id for seat in self.game.seats if seat.account_id != account_id)
        return next(filter(None, others), None)
