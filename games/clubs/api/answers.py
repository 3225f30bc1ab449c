"""Response bodies of the club routes."""

from datetime import datetime, timedelta
from enum import StrEnum
from uuid import UUID

from msgspec import Struct
from msgspec.structs import asdict, replace

from accounts.api.answers import EXAMPLE_PLAYER, EXAMPLE_TIME, Player
from accounts.privacy import Place, Viewer
from games.clubs import models
from games.clubs.access import fellow_members
from games.clubs.models import DecidedBy, Role
from games.engine.terms import Visibility
from games.services.results import ResultStatus


class SeasonStatus(StrEnum):
    UPCOMING = "upcoming"
    OPEN = "open"
    ENDED = "ended"


class BracketStatus(StrEnum):
    ACTIVE = "active"
    FINISHED = "finished"


class MatchStatus(StrEnum):
    WAITING = "waiting"
    READY = "ready"
    PLAYING = "playing"
    NEEDS_ADMIN = "needs_admin"
    DECIDED = "decided"


class ClubMember(Place, kw_only=True):
    """Someone in a club. `player` is null if they have no account.

    `name` is their name in the club, or else their username. It is null once both are erased, or
    if `player` is hidden. A `former` member has left, or was `removed`, or their account is closed.
    """

    id: UUID
    name: str | None
    player: Player | None
    role: Role
    former: bool
    removed: bool
    joined_at: datetime

    def shows(self, player: Player, viewer: Viewer) -> bool:
        return self.id in viewer.look_up(fellow_members)

    def hide(self, player: Player) -> None:
        self.name = None


class SeasonSummary(Struct, kw_only=True):
    """A season runs up to `ends_at`, which is not part of it. With no `ruleset`, all count."""

    id: UUID
    name: str
    starts_at: datetime
    ends_at: datetime
    ruleset: str | None


class Season(SeasonSummary, kw_only=True):
    """A season runs up to `ends_at`, which is not part of it. With no `ruleset`, all count.

    Once it has ended, `winners` has the members with the most points. They follow corrections.
    """

    status: SeasonStatus
    winners: list[ClubMember]


class Club(Struct, kw_only=True):
    """A club. `share_code` and `me` are null unless you are a member.

    `rulesets` lists those that it has results in, with the most played first. Of the seasons that
    are running, `current_season` is the one that started last.
    """

    id: UUID
    name: str
    description: str
    visibility: Visibility
    members_keep_score: bool
    share_code: str | None
    created_at: datetime
    member_count: int
    me: ClubMember | None
    rulesets: list[str]
    current_season: SeasonSummary | None


class ClubPlace(Struct, kw_only=True):
    """How a member did. `rank` is among the members, and `number` is their seat or column."""

    member: ClubMember
    number: int | None
    total: int
    rank: int
    points: float
    won: bool


class ClubResult(Struct, kw_only=True):
    """A filed game, sheet or contest, whose own id is `id`. `places` are empty until it counts.

    `name` is a contest's. `visible` says whether you can open the game, sheet or contest itself,
    with `code` if there is one. Members get the code of a private contest that its host filed.
    """

    id: UUID
    kind: str
    name: str | None
    visible: bool
    code: str | None
    status: ResultStatus
    ruleset: str
    played_at: datetime
    filed_at: datetime
    places: list[ClubPlace]


class MatchedName(Struct):
    """A name that so many `results` of a batch have, and the member whom it means, if any."""

    name: str
    member: ClubMember | None
    results: int


class ResultBatch(Struct):
    """How many results were `filed`, and how many `skipped` as filed already or removed."""

    filed: int
    skipped: int
    names: list[MatchedName]


class ClubStanding(Struct):
    """One row of a club's standings. Equal figures share a rank.

    `average` and `best` are null unless the standings are of one ruleset.
    """

    rank: int
    member: ClubMember
    games: int
    wins: int
    points: float
    average: float | None
    best: int | None


class BestScore(Struct):
    ruleset: str
    member: ClubMember
    score: int
    played_at: datetime
    result_id: UUID


class RecordHolder(Struct):
    member: ClubMember
    count: int


class ClubRecords(Struct, kw_only=True):
    """`best_scores` has one item for each ruleset. `longest_streak` counts wins in a row."""

    best_scores: list[BestScore]
    most_wins: RecordHolder | None
    most_games: RecordHolder | None
    longest_streak: RecordHolder | None


class ClubHeadToHead(Struct, kw_only=True):
    """How often `member` was ranked above, below and level with `opponent`."""

    member: ClubMember
    opponent: ClubMember
    games: int
    wins: int
    losses: int
    ties: int
    recent: list[ClubResult]


class MatchSide(Struct):
    """One of a match's two places. It is empty for a bye, or until the match before is decided."""

    member: ClubMember | None
    seed: int | None
    joined: bool


class BracketMatch(Struct, kw_only=True):
    """A match. `members` lists those of its `sides` that are known.

    `game_id` is its latest game, and `games` counts them, since a tie or a void is played again.
    `game_code` lets the club's members watch. `deadline` is set while the game waits for its
    players. `can_change` says whether an admin can set the winner now.
    """

    id: UUID
    status: MatchStatus
    members: list[ClubMember]
    sides: list[MatchSide]
    game_id: UUID | None
    game_code: str | None
    games: int
    deadline: datetime | None
    winner: ClubMember | None
    decided_by: DecidedBy | None
    can_change: bool


class BracketSummary(Struct, kw_only=True):
    """A knock-out among `size` members."""

    id: UUID
    club_id: UUID
    name: str
    ruleset: str
    real_dice: bool
    turn_seconds: int
    round_hours: int
    status: BracketStatus
    created_at: datetime
    size: int
    winner: ClubMember | None


class Bracket(BracketSummary, kw_only=True):
    """A knock-out. The winners of a round's first two matches meet in the next round's first."""

    rounds: list[list[BracketMatch]]


class ClubMembership(Struct):
    """A club that you are or were in. `club` is null if you have left."""

    club_id: UUID
    club: Club | None
    member: ClubMember


class OwnClubPlace(Struct):
    """Your place in a result that was filed with a club."""

    club_id: UUID
    kind: str
    id: UUID
    ruleset: str
    played_at: datetime
    total: int
    rank: int
    points: float

    @classmethod
    def of(cls, place: models.Place) -> "OwnClubPlace":
        subject = place.club_id, place.result.kind, place.result.subject_id
        return cls(*subject, place.ruleset, place.played_at, place.total, place.rank, place.points)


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
