"""Response bodies of the club routes."""

from datetime import datetime
from enum import StrEnum
from uuid import UUID

from msgspec import Struct

from accounts.api.answers import Player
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
