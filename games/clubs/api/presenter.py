"""Build the API's responses from a club's rows, with a few queries for any number of them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from uuid import UUID

from django.db.models import Count, Sum
from django.utils import timezone
from django.utils.translation import gettext
from msgspec.structs import asdict

from accounts.api.answers import Player
from config.sql import prepared
from games.clubs import records, standings
from games.clubs.access import Visit
from games.clubs.api import answers
from games.clubs.api.answers import SeasonStatus
from games.clubs.models import NEUTRAL_NAME, Club, Member, Place, Result, Role, Season, Tally
from games.clubs.tallies import Span
from games.engine.terms import Visibility
from games.services.results import Preview, ResultStatus, readers

Members = Mapping[UUID, answers.ClubMember]

# A ban hides the name that a member has in the club.
_MEMBERS = """
    SELECT member.id,
        coalesce(CASE WHEN is_active IS NOT false THEN nullif(name, '') END, username),
        account_id, username, role, left_at IS NOT NULL OR is_active IS false, removed, joined_at
    FROM clubs_member member LEFT JOIN accounts_account account ON account.id = account_id
    WHERE member.id = ANY(%b::uuid[])
"""


def members(member_ids: Iterable[UUID | None]) -> Members:
    """Present these members, by their ids. Every answer gets its members' names from here.

    A link may have deleted one since its id was read, so each caller allows for a missing one.
    """
    ids = list(set(filter(None, member_ids)))
    rows = prepared(_MEMBERS, [ids]) if ids else []
    return {
        pk: answers.ClubMember(
            id=pk,
            name=name,
            player=Player(account_id, username) if account_id else None,
            role=Role(role),
            former=former,
            removed=removed,
            joined_at=joined_at,
        )
        for pk, name, account_id, username, role, former, removed, joined_at in rows
    }


def _name_of(club: Club) -> str:
    is_neutral = club.has_banned_author or club.name == NEUTRAL_NAME
    return gettext(NEUTRAL_NAME) if is_neutral else club.name


def clubs(rows: Sequence[Club], viewer: UUID | None) -> list[answers.Club]:
    current = Member.objects.current().filter(club__in=rows)
    sizes = dict(current.values_list("club").annotate(Count("id")))
    mine = Member.objects.staying().filter(club__in=rows, account=viewer) if viewer else ()
    own = {member.club_id: member.id for member in mine}
    shown = members(own.values())
    rulesets = defaultdict[UUID, list[str]](list)
    played = Tally.objects.filter(club__in=rows, season=None).values_list("club", "ruleset")
    for club_id, ruleset, _ in played.annotate(played=Sum("games")).order_by("-played", "ruleset"):
        rulesets[club_id].append(ruleset)
    now = timezone.now()
    running = Season.objects.filter(club__in=rows, starts_at__lte=now, ends_at__gt=now)
    latest = {each.club_id: _season_summary(each) for each in running.order_by("starts_at", "id")}
    return [
        answers.Club(
            id=club.id,
            name=_name_of(club),
            description="" if club.has_banned_author else club.description,
            visibility=Visibility(club.visibility),
            members_keep_score=club.members_keep_score,
            share_code=club.share_code if club.id in own else None,
            created_at=club.created_at,
            member_count=sizes.get(club.id, 0),
            me=shown.get(own[club.id]) if club.id in own else None,
            rulesets=rulesets[club.id],
            current_season=latest.get(club.id),
        )
        for club in rows
    ]


def seasons(rows: Sequence[Season]) -> list[answers.Season]:
    now = timezone.now()
    winners = standings.leaders([season.id for season in rows if season.ends_at <= now])
    shown = members(pk for ids in winners.values() for pk in ids)

    def status(season: Season) -> SeasonStatus:
        if season.ends_at <= now:
            return SeasonStatus.ENDED
        return SeasonStatus.OPEN if season.starts_at <= now else SeasonStatus.UPCOMING

    return [
        answers.Season(
            **asdict(_season_summary(season)),
            status=status(season),
            winners=[shown[pk] for pk in winners[season.id] if pk in shown],
        )
        for season in rows
    ]


def results(rows: Sequence[Result], visit: Visit) -> list[answers.ClubResult]:
    found = list(Place.objects.filter(result__in=rows).order_by("rank", "number", "member"))
    shown = members(place.member_id for place in found)
    places = defaultdict[UUID, list[answers.ClubPlace]](list)
    for place in found:
        if member := shown.get(place.member_id):
            places[place.result_id].append(_place(place, member))
    previews = defaultdict[UUID, Preview](lambda: Preview(is_visible=False))
    for kind in readers().keys() & {result.kind for result in rows}:
        ids = [result.subject_id for result in rows if result.kind == kind]
        previews |= readers()[kind].preview(ids, visit.viewer)
    codes = {row.id: row.invitation for row in rows if row.invitation and visit.membership}
    return [
        answers.ClubResult(
            id=result.subject_id,
            kind=result.kind,
            name=previews[result.subject_id].name,
            visible=previews[result.subject_id].is_visible or result.id in codes,
            code=codes.get(result.id),
            status=ResultStatus(result.status),
            ruleset=result.ruleset,
            played_at=result.played_at,
            filed_at=result.filed_at,
            places=places[result.id],
        )
        for result in rows
    ]


def table(lines: Sequence[standings.Line]) -> list[answers.ClubStanding]:
    shown = members(line.member_id for line in lines)
    return [
        answers.ClubStanding(line.rank, shown[line.member_id], *line[2:])
        for line in lines
        if line.member_id in shown
    ]


def club_records(span: Span) -> answers.ClubRecords:
    scores = records.best_scores(span)
    holders = [records.most_wins(span), records.most_games(span), records.longest_streak(span)]
    shown = members(each.member_id for each in (*scores, *holders) if each)
    wins, games, streak = (
        answers.RecordHolder(shown[each.member_id], each.figure)
        if each and each.member_id in shown
        else None
        for each in holders
    )
    best_scores = [
        answers.BestScore(place.ruleset, member, best, place.played_at, place.result.subject_id)
        for place in scores
        if (member := shown.get(place.member_id)) and (best := place.best) is not None
    ]
    return answers.ClubRecords(
        best_scores=best_scores, most_wins=wins, most_games=games, longest_streak=streak
    )


def _season_summary(season: Season) -> answers.SeasonSummary:
    return answers.SeasonSummary(
        id=season.id,
        name=season.name,
        starts_at=season.starts_at,
        ends_at=season.ends_at,
        ruleset=season.ruleset or None,
    )


def _place(place: Place, member: answers.ClubMember) -> answers.ClubPlace:
    return answers.ClubPlace(
        member=member,
        number=place.number,
        total=place.total,
        rank=place.rank,
        points=place.points,
        won=bool(place.wins),
    )
