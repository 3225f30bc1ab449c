"""What a club's admins do with brackets. The caller has locked the club."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from config.api.problems import Problem, invalid, not_found
from config.api.throttling import count
from games.clubs import names
from games.clubs.access import Visit
from games.clubs.brackets import draw
from games.clubs.brackets.refereeing import Referee
from games.clubs.models import Bracket, Match
from games.engine.commands import Cancel
from games.services.server import command_together

MAX_UNDER_WAY = 10  # in one club


def create(visit: Visit, members: Sequence[UUID], **terms: Any) -> Bracket:
    club = visit.club
    bracket = Bracket(club=club, member_ids=members, **terms)
    names.check("name", bracket.name, club, visit.viewer)
    _require_players(bracket)
    if club.brackets.filter(winner_seed=None).count() >= MAX_UNDER_WAY:
        detail = _("A club has up to {most} brackets under way. Finish or delete one.").format(
            most=MAX_UNDER_WAY
        )
        raise Problem(409, "too_many_brackets", detail)
    count("bracket", str(visit.viewer))  # Counted last, so that a refused request is free.
    bracket.save()
    Match.objects.bulk_create(draw.new_matches(bracket))
    Referee(bracket).advance()
    return bracket


def set_winner(bracket: Bracket, match_id: UUID, member_id: UUID) -> None:
    referee = Referee(bracket)
    match = next((match for match in referee.draw.in_order if match.id == match_id), None)
    if match is None:
        raise not_found(_("This bracket has no such match."))
    if not (match.top_seed and match.bottom_seed):
        raise Problem(409, "match_not_ready", _("This match does not have two players."))
    seeds = sorted((match.top_seed, match.bottom_seed))
    winner = next((seed for seed in seeds if bracket.member_at(seed) == member_id), None)
    if winner is None:
        raise invalid("winner", _("Choose one of the match's two members."), "not_in_match")
    if referee.next_has_begun(match):
        if winner == match.winner_seed:
            return
        detail = _("The next match has begun, so this one's winner can no longer change.")
        raise Problem(409, "next_match_begun", detail)
    referee.overrule(match, winner)
    referee.advance()


def delete(bracket: Bracket) -> None:
    cancel_lobbies(Bracket.objects.filter(id=bracket.id))
    names.forget_answers(bracket.club_id, bracket.id)
    bracket.delete()


def cancel_lobbies(brackets: QuerySet[Bracket]) -> None:
    """Cancel the matches' games that have not started. One that is locked runs out by itself."""
    undecided = Match.objects.filter(bracket__in=brackets, winner_seed=None)
    game_ids = filter(None, undecided.values_list("game_id", flat=True))
    command_together(list(game_ids), lambda _game: Cancel())


def _require_players(bracket: Bracket) -> None:
    current = bracket.club.members.current().filter(id__in=bracket.member_ids)
    accounts = dict(current.values_list("id", "account"))
    for index, member_id in enumerate(bracket.member_ids):
        field = f"members.{index}"
        if member_id not in accounts:
            raise invalid(field, _("The club has no such member."), "unknown_member")
        if member_id in bracket.member_ids[:index]:
            raise invalid(field, _("This member is listed twice."), "listed_twice")
        if not (accounts[member_id] or bracket.real_dice):
            detail = _("This member has no account. Leave them out, or play with real dice.")
            raise invalid(field, detail, "no_account")
