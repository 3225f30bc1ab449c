"""Move a bracket on: decide its matches, and open those whose players are known.

`Referee.advance` works from the current state alone, under the club's lock, and stores a match
together with its game. So it can be run any number of times, and no match is made twice.
"""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts import contact, news
from accounts.news import News
from accounts.preferences import NoticeKind
from config.models import Job
from config.queues.jobs import JobQueue
from games.clubs import access, recounts
from games.clubs.brackets import games
from games.clubs.brackets.draw import Draw
from games.clubs.models import Bracket, DecidedBy, Match, Member, Result, Role
from games.engine.commands import Create
from games.engine.state import Game
from games.services import creation, reading, results

BATCH = 10


class Referee:
    """Applies the rules of a knock-out to one bracket, whose club is locked."""

    def __init__(self, bracket: Bracket) -> None:
        self.bracket = bracket
        self.draw = Draw(bracket.matches.all())
        self._games = {each.game.id: each for each in reading.load_many(self.draw.game_ids)}
        current = Member.objects.current().filter(id__in=bracket.member_ids)
        accounts = dict(current.values_list("id", "account"))
        # The seeds who are still in the club, with their accounts.
        self._accounts: dict[int, UUID | None] = {
            seed: accounts[pk] for seed, pk in enumerate(bracket.member_ids, 1) if pk in accounts
        }
        self._now = timezone.now()
        self._new_games: list[Create] = []

    def next_has_begun(self, match: Match) -> bool:
        started = {pk for pk, stored in self._games.items() if stored.game.started_at}
        return self.draw.next_has_begun(match, started)

    def overrule(self, match: Match, winner_seed: int) -> None:
        """Give a match to one side. A game that is under way goes on, but decides nothing."""
        if match.game_id:
            games.cancel_unless_started(self._games[match.game_id])
        self._decide(match, winner_seed, DecidedBy.ADMIN)
        match.save()

    def advance(self) -> None:
        for match in self.draw.in_order:
            before = vars(match).copy()
            if (seeds := self.draw.seeds_due(match)) != match.seeds:
                self._replace_players(match)
                match.top_seed, match.bottom_seed = seeds
            if match.top_seed and match.bottom_seed:
                self._judge(match, (match.top_seed, match.bottom_seed))
            if vars(match) != before:
                match.save()
        if self._new_games:
            creation.create_games(self._new_games)
            CHECKS.add(self.bracket.id, run_at=self._now + self._round)
        if self.bracket.winner_seed != self.draw.final.winner_seed:
            self.bracket.winner_seed = self.draw.final.winner_seed
            self.bracket.save(update_fields=["winner_seed"])

    @property
    def _round(self) -> timedelta:
        return timedelta(hours=self.bracket.round_hours)

    def _judge(self, match: Match, seeds: tuple[int, int]) -> None:
        stored = self._games.get(match.game_id) if match.game_id else None
        if match.winner_seed:
            is_undone = stored and stored.is_void and match.decided_by == DecidedBy.GAME
            if is_undone and not self.next_has_begun(match):
                self._open(match, seeds)
        elif stored:
            self._follow_game(match, seeds, stored)
        elif not match.is_open:
            self._open(match, seeds)
        elif winner := self._walkover(seeds):
            self._decide(match, winner, DecidedBy.WALKOVER)

    def _open(self, match: Match, seeds: tuple[int, int]) -> None:
        """Call a match's players to play, for the first time or again."""
        self._clear(match)
        match.is_open = True
        accounts = [account for seed in seeds if (account := self._accounts.get(seed))]
        if winner := self._walkover(seeds):
            self._decide(match, winner, DecidedBy.WALKOVER)
        elif contact.blocks_among(accounts):
            self._leave_to_admins(match)
        elif self.bracket.real_dice:
            news.tell(self._calls(match))
        else:
            self._new_games.append(games.plan(self.bracket, accounts))
            match.game_id, match.games = self._new_games[-1].game_id, match.games + 1
            match.deadline = self._now + self._round

    def _follow_game(self, match: Match, seeds: tuple[int, int], stored: reading.Stored) -> None:
        is_late = match.deadline is not None and match.deadline <= self._now
        if is_late or stored.is_void or self._walkover(seeds):
            stored = games.cancel_unless_started(stored)
        game = stored.game
        if stored.is_void:
            self._open(match, seeds)
        elif game.is_over and game.started_at:
            self._file(game)
            top, bottom = (seat.rank or 0 for seat in game.seats)
            if top == bottom:
                self._open(match, seeds)
            else:
                self._decide(match, seeds[bottom < top], DecidedBy.GAME)
        elif game.is_over:
            self._settle_unplayed(match, seeds, game, is_late)

    def _settle_unplayed(
        self, match: Match, seeds: tuple[int, int], game: Game, is_late: bool
    ) -> None:
        if winner := self._walkover(seeds):
            self._decide(match, winner, DecidedBy.WALKOVER)
        elif seat := games.declining_seat(game):
            self._decide(match, seeds[seat == 1], DecidedBy.WALKOVER)
        elif is_late and not any(seat.declined for seat in game.seats):
            seated = zip(seeds, game.seats, strict=True)
            joined = [seed for seed, seat in seated if not seat.is_vacant]
            self._decide(match, min(joined or seeds), DecidedBy.DEADLINE)
        else:  # The server took a player out of the lobby, as it does for a block.
            self._leave_to_admins(match)

    def _walkover(self, seeds: tuple[int, int]) -> int | None:
        """Return who goes through because the two cannot play, or None if they can.

        They cannot if one is no longer in the club, or if a link has made them the same member.
        """
        present = [seed for seed in seeds if seed in self._accounts]
        if len({self.bracket.member_at(seed) for seed in present}) == 2:
            return None
        return min(present or seeds)

    def _decide(self, match: Match, winner_seed: int, by: DecidedBy) -> None:
        self._withdraw_calls(match)
        match.winner_seed, match.decided_by, match.needs_admin = winner_seed, by, False

    def _leave_to_admins(self, match: Match) -> None:
        match.needs_admin, match.game_id, match.deadline = True, None, None
        admins = self.bracket.club.members.current().exclude(role=Role.MEMBER)
        kind = NoticeKind.MATCH_NEEDS_ADMIN
        news.tell([self._news(pk, kind) for pk in admins.values_list("account", flat=True)])

    def _replace_players(self, match: Match) -> None:
        if (
            match.game_id
            and games.cancel_unless_started(self._games[match.game_id]).game.started_at
        ):
            raise games.GameBusy  # The next try will find that this match has begun.
        self._withdraw_calls(match)
        self._clear(match)
        match.games = 0

    def _clear(self, match: Match) -> None:
        match.is_open = match.needs_admin = False
        match.game_id = match.deadline = match.winner_seed = None
        match.decided_by = ""

    def _file(self, game: Game) -> None:
        result, is_new = Result.objects.get_or_create(
            club_id=self.bracket.club_id, subject_id=game.id, kind=results.GAME
        )
        if is_new:
            recounts.count_soon(result.club_id, [result.id])

    def _calls(self, match: Match) -> list[News]:
        """Return the notices of a match with real dice. A game sends its own invitations."""
        top, bottom = (self._accounts.get(seed or 0) for seed in match.seeds)
        pairs = ((top, bottom), (bottom, top))
        return [self._news(own, NoticeKind.MATCH_READY, other) for own, other in pairs if own]

    def _withdraw_calls(self, match: Match) -> None:
        if self.bracket.real_dice and match.is_open and not match.winner_seed:
            for call in self._calls(match):
                news.withdraw(call)

    def _news(self, account_id: UUID, kind: NoticeKind, opponent: UUID | None = None) -> News:
        club_id, bracket_id = self.bracket.club_id, self.bracket.id
        return News(account_id, kind, opponent, club_id=club_id, bracket_id=bracket_id)


def queue_brackets_with(game_ids: Iterable[UUID]) -> None:
    bracket_ids = Match.objects.filter(game_id__in=game_ids).values_list("bracket", flat=True)
    CHECKS.add_all(Job(subject_id=pk) for pk in set(bracket_ids))


def queue_brackets_of(member: Member) -> None:
    brackets = Bracket.objects.filter(club=member.club_id, member_ids__contains=[member.id])
    bracket_ids = brackets.filter(winner_seed=None).values_list("id", flat=True)
    CHECKS.add_all(Job(subject_id=pk) for pk in bracket_ids)


def follow_void(game_id: UUID, **_: Any) -> None:
    queue_brackets_with([game_id])


def _advance_each(jobs: Sequence[Job]) -> list[Job]:
    now = timezone.now()
    busy = {pk for pk in {job.subject_id for job in jobs} if not _advance(pk)}
    # If the database's clock is ahead of this host's, a job arrives early, so it is postponed.
    return [job for job in jobs if job.subject_id in busy or job.run_at > now]


def _advance(bracket_id: UUID) -> bool:
    row = Bracket.objects.filter(id=bracket_id)
    if access.lock_or_skip(row.values_list("club", flat=True)):
        return False
    try:
        with transaction.atomic():
            for bracket in row.select_related("club"):
                Referee(bracket).advance()
    except games.GameBusy:
        return False
    return True


CHECKS = JobQueue("bracket checks", _advance_each)
