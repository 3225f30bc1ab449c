"""Response bodies of the contest routes."""

from datetime import date, datetime, timedelta
from uuid import UUID

from msgspec import Struct

from accounts.api.answers import EXAMPLE_TIME, Player
from games.contests.models import Entry
from games.contests.par import ParCard, ParRound
from games.engine.terms import Visibility


class ContestEntry(Struct, kw_only=True):
    """Your entry in a contest.

    `game_ids` lists the games that you have started, and `playing` is the one in progress, if any.
    `games` is how many have ended and been counted, and `total` is the sum of their scores. `rank`
    is null until one has been counted. A game in which you never rolled is not counted.
    """

    game_ids: list[UUID]
    playing: UUID | None
    games: int
    total: int
    rank: int | None


class Contest(Struct, kw_only=True):
    """A contest, in which every entrant plays alone on the same dice.

    `kind` is `daily`, which has a `date` and no `host`, or `hosted`. `status` is `upcoming`, `open`
    or `closed`. It becomes `closed` shortly after `ends_at`. One that was closed before its start
    is `cancelled`, and keeps its planned times.

    `commitments` has one item for each game. `secrets` and `par` are null until the close. `par`
    lists the perfect bot's total on each game's dice.

    `share_code` is shown to the host and the entrants. `me` is null until you enter, and again
    if the host has `removed` you. For a daily, `daily_streak` is your streak in its ruleset.
    """

    id: UUID
    kind: str
    date: date | None
    name: str
    ruleset: str
    loaded_dice: bool
    games: int
    guests: bool
    status: str
    starts_at: datetime
    ends_at: datetime
    host: Player | None
    visibility: Visibility
    share_code: str | None
    entrants: int
    commitments: list[str]
    secrets: list[str] | None
    par: list[int] | None
    me: ContestEntry | None
    daily_streak: int | None
    cancelled: bool = False
    removed: bool = False


class ContestEntrant(Struct):
    """A player who has entered a contest, whether or not they have played."""

    player: Player
    entered_at: datetime

    @classmethod
    def of(cls, entry: Entry) -> "ContestEntrant":
        return cls(Player(entry.account_id, entry.account.username), entry.created_at)


class ContestStanding(Struct, kw_only=True):
    """One row of a contest's standings.

    Equal totals share a rank. Other players' `game_ids` are null until the contest closes.
    """

    rank: int
    player: Player
    total: int
    games: int
    game_ids: list[UUID] | None


class Par(Struct):
    """The perfect bot's card on each game's dice."""

    cards: list[ParCard]


_GAME = UUID("3f6b1c9e-52d7-8a41-9c3e-7b0d5e2a8f14")
_ADA = Player(UUID("7d1c3f0e-9b64-4c52-8a1f-2e6d4b9c0a35"), "ada")
EXAMPLE_CONTEST = Contest(
    id=UUID("c2a85e17-60fd-4b39-a7c4-19e3f8d05b62"),
    kind="hosted",
    date=None,
    name="League night",
    ruleset="hizee",
    loaded_dice=False,
    games=1,
    guests=False,
    status="open",
    starts_at=EXAMPLE_TIME,
    ends_at=EXAMPLE_TIME + timedelta(hours=3),
    host=_ADA,
    visibility=Visibility.PRIVATE,
    share_code="5be07a91c3d2f648",
    entrants=12,
    commitments=["66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925"],
    secrets=None,
    par=None,
    me=ContestEntry(game_ids=[_GAME], playing=None, games=1, total=312, rank=1),
    daily_streak=None,
)
EXAMPLE_ENTRANT = ContestEntrant(_ADA, EXAMPLE_TIME)
EXAMPLE_STANDING = ContestStanding(rank=1, player=_ADA, total=312, games=1, game_ids=[_GAME])
EXAMPLE_PAR = Par([ParCard(45, [ParRound(1, "large_straight", (2, 3, 4, 5, 6), 45, 45)])])
