"""Build the API's responses from brackets."""

from collections.abc import Sequence
from uuid import UUID

from msgspec.structs import asdict

from games.clubs.api import answers, presenter
from games.clubs.api.answers import BracketStatus, MatchStatus
from games.clubs.brackets.draw import Draw
from games.clubs.models import Bracket, DecidedBy, Match
from games.engine.terms import Status
from games.models import Game, GameKeys


def summaries(brackets: Sequence[Bracket]) -> list[answers.BracketSummary]:
    winners = [bracket.member_at(bracket.winner_seed) for bracket in brackets]
    shown = presenter.members(winners)
    return [
        _summary(bracket, shown.get(pk) if pk else None)
        for bracket, pk in zip(brackets, winners, strict=True)
    ]


class BracketPresenter:
    """Presents one bracket in four queries. Who has joined and started is read from the games."""

    def __init__(self, bracket: Bracket, matches: Sequence[Match], *, for_insider: bool) -> None:
        self._bracket, self._draw = bracket, Draw(matches)
        shown = presenter.members(bracket.member_ids)
        self._seeded: dict[int | None, answers.ClubMember | None] = {
            seed: shown.get(pk) for seed, pk in enumerate(bracket.member_ids, 1)
        }
        ids = self._draw.game_ids
        games = Game.objects.filter(id__in=ids).values_list("id", "status", "player_ids")
        self._seated: dict[UUID | None, list[UUID]] = {pk: seated for pk, _, seated in games}
        self._waiting = {pk for pk, status, _ in games if status == Status.WAITING}
        self._started = {pk for pk, seated in self._seated.items() if len(seated) > 1}
        keys = GameKeys.objects.filter(game_id__in=ids if for_insider else [])
        self._codes: dict[UUID | None, str] = dict(keys.values_list("game_id", "share_code"))

    def bracket(self) -> answers.Bracket:
        summary = _summary(self._bracket, self._seeded.get(self._draw.final.winner_seed))
        rounds = [[self._match(match) for match in matches] for matches in self._draw.rounds]
        return answers.Bracket(**asdict(summary), rounds=rounds)

    def _match(self, match: Match) -> answers.BracketMatch:
        sides = [self._side(match, seed) for seed in match.seeds]
        is_waiting = match.game_id in self._waiting and not match.winner_seed
        return answers.BracketMatch(
            id=match.id,
            status=self._status(match),
            members=[side.member for side in sides if side.member],
            sides=sides,
            game_id=match.game_id,
            game_code=self._codes.get(match.game_id),
            games=match.games,
            deadline=match.deadline if is_waiting else None,
            winner=self._seeded.get(match.winner_seed),
            decided_by=DecidedBy(match.decided_by) if match.decided_by else None,
            can_change=all(match.seeds) and not self._draw.next_has_begun(match, self._started),
        )

    def _side(self, match: Match, seed: int | None) -> answers.MatchSide:
        member = self._seeded.get(seed)
        account_id = member.player.id if member and member.player else None
        return answers.MatchSide(member, seed, account_id in self._seated.get(match.game_id, ()))

    def _status(self, match: Match) -> MatchStatus:
        if match.winner_seed:
            return MatchStatus.DECIDED
        if match.needs_admin:
            return MatchStatus.NEEDS_ADMIN
        if match.game_id in self._started:
            return MatchStatus.PLAYING
        return MatchStatus.READY if match.is_open else MatchStatus.WAITING


def _summary(bracket: Bracket, winner: answers.ClubMember | None) -> answers.BracketSummary:
    return answers.BracketSummary(
        id=bracket.id,
        club_id=bracket.club_id,
        name=bracket.name,
        ruleset=bracket.ruleset,
        real_dice=bracket.real_dice,
        turn_seconds=bracket.turn_seconds,
        round_hours=bracket.round_hours,
        status=BracketStatus.FINISHED if winner else BracketStatus.ACTIVE,
        created_at=bracket.created_at,
        size=len(bracket.member_ids),
        winner=winner,
    )
