"""Example answers of the clubs' routes, for the schema."""

from datetime import timedelta
from uuid import UUID

from msgspec.structs import asdict, replace

from accounts.api.answers import EXAMPLE_PLAYER, EXAMPLE_TIME
from games.clubs import models
from games.clubs.api.answers import (
    BestScore,
    Bracket,
    BracketMatch,
    BracketStatus,
    BracketSummary,
    Club,
    ClubHeadToHead,
    ClubMember,
    ClubPlace,
    ClubRecords,
    ClubResult,
    ClubStanding,
    MatchedName,
    MatchSide,
    MatchStatus,
    RecordHolder,
    ResultBatch,
    Season,
    SeasonStatus,
    SeasonSummary,
)
from games.clubs.models import Role
from games.engine.terms import Visibility
from games.services.results import ResultStatus

EXAMPLE_MEMBER = ClubMember(
    id=UUID("5a0f7c52-3e19-4d6b-9f48-c1b2e7d30a64"),
    name=EXAMPLE_PLAYER.username,
    player=EXAMPLE_PLAYER,
    role=Role.OWNER,
    former=False,
    removed=False,
    joined_at=EXAMPLE_TIME,
)
EXAMPLE_NAME_ONLY = replace(
    EXAMPLE_MEMBER,
    id=UUID("e94b6d08-71c5-4a23-8d9e-06f3a5c8b217"),
    name="Grandma",
    player=None,
    role=Role.MEMBER,
)
_BOTH = [EXAMPLE_MEMBER, EXAMPLE_NAME_ONLY]
_SEASON = SeasonSummary(
    id=UUID("2c8e41f7-a95d-4b60-b3d2-7f1e09c6a458"),
    name="Spring",
    starts_at=EXAMPLE_TIME,
    ends_at=EXAMPLE_TIME + timedelta(days=90),
    ruleset=None,
)
EXAMPLE_SEASON = Season(**asdict(_SEASON), status=SeasonStatus.ENDED, winners=[EXAMPLE_MEMBER])
EXAMPLE_CLUB = Club(
    id=UUID("b7d35a90-4c28-4e1f-a6b5-83e0f2c9d174"),
    name="Thursday Rollers",
    description="We meet at eight.",
    visibility=Visibility.PRIVATE,
    members_keep_score=False,
    share_code="5be07a91c3d2f648",
    created_at=EXAMPLE_TIME,
    member_count=2,
    me=EXAMPLE_MEMBER,
    rulesets=["hizee"],
    current_season=_SEASON,
)
EXAMPLE_RESULT = ClubResult(
    id=UUID("3f6b1c9e-2d47-4a80-b5e3-7c0a9d18f642"),
    kind="game",
    name=None,
    visible=True,
    code=None,
    status=ResultStatus.COUNTED,
    ruleset="hizee",
    played_at=EXAMPLE_TIME,
    filed_at=EXAMPLE_TIME,
    places=[
        ClubPlace(member=EXAMPLE_MEMBER, number=1, total=312, rank=1, points=1, won=True),
        ClubPlace(member=EXAMPLE_NAME_ONLY, number=2, total=247, rank=2, points=0, won=False),
    ],
)
EXAMPLE_BATCH = ResultBatch(1, 0, [MatchedName("grandma", EXAMPLE_NAME_ONLY, 1)])
EXAMPLE_STANDING = ClubStanding(1, EXAMPLE_MEMBER, 1, 1, 1, 312, 312)
_HOLDER = RecordHolder(EXAMPLE_MEMBER, 1)
EXAMPLE_RECORDS = ClubRecords(
    best_scores=[BestScore("hizee", EXAMPLE_MEMBER, 312, EXAMPLE_TIME, EXAMPLE_RESULT.id)],
    most_wins=_HOLDER,
    most_games=_HOLDER,
    longest_streak=_HOLDER,
)
EXAMPLE_HEAD_TO_HEAD = ClubHeadToHead(
    member=EXAMPLE_MEMBER,
    opponent=EXAMPLE_NAME_ONLY,
    games=1,
    wins=1,
    losses=0,
    ties=0,
    recent=[EXAMPLE_RESULT],
)
EXAMPLE_BRACKET_SUMMARY = BracketSummary(
    id=UUID("8f2a6e31-0b7c-4d95-a1e8-5c49d3b7f026"),
    club_id=EXAMPLE_CLUB.id,
    name="Winter cup",
    ruleset="hizee",
    real_dice=True,
    turn_seconds=models.DEFAULT_TURN_SECONDS,
    round_hours=models.DEFAULT_ROUND_HOURS,
    status=BracketStatus.ACTIVE,
    created_at=EXAMPLE_TIME,
    size=2,
    winner=None,
)
_MATCH = BracketMatch(
    id=UUID("d61c9b45-e8a0-4372-bf5d-2a7e4c1908b3"),
    status=MatchStatus.READY,
    members=_BOTH,
    sides=[MatchSide(member, seed, joined=False) for seed, member in enumerate(_BOTH, 1)],
    game_id=None,
    game_code=None,
    games=0,
    deadline=None,
    winner=None,
    decided_by=None,
    can_change=True,
)
EXAMPLE_BRACKET = Bracket(**asdict(EXAMPLE_BRACKET_SUMMARY), rounds=[[_MATCH]])
