"""Serve the review of an ended game."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from uuid import UUID

from msgspec import Raw, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from config.api.media import encode
from config.api.schema import operation
from games.api.base import GameQuery, GameView, game_for
from games.api.readiness import ready_table, spreads_if_ready
from games.api.replays import REPLAY_LIMIT
from games.engine.refusals import Reason, Refusal
from games.rules.messages import msg
from games.solver.grades import Grade
from games.solver.moves import RollMove, ScoreMove
from games.solver.race import review_race
from games.solver.review import DecisionReview, RollReview, SeatReview
from games.store import history

# Each process caches this many reviews. One takes about 50 KB for two seats, and at most 250 KB.
_REMEMBERED = 64


class Review(Struct):
    seats: list[SeatReview]


_DICE = (3, 3, 3, 4, 5)
_EXAMPLE = SeatReview(
    seat=1,
    complete=False,
    total=18,
    expected_start=254.1,
    luck=2.5,
    points_lost=6.4,
    points_lost_to_clock=0,
    expected_total=250.2,
    rolls=[RollReview(seq=3, round=1, roll=1, dice=_DICE, luck=2.5, expected_total=256.6)],
    decisions=[
        DecisionReview(
            seq=4,
            round=1,
            dice=_DICE,
            rolls_left=2,
            move=ScoreMove("three_of_a_kind", 250.2),
            best=RollMove((0, 1, 2), None, 256.6),
            points_lost=6.4,
            grade=Grade.BLUNDER,
            by_clock=False,
            expected_total=250.2,
        )
    ],
)


class ReviewView(GameView):
    throttle_classes = [REPLAY_LIMIT]

    @operation(
        "get_review",
        "Review an ended game",
        query=GameQuery,
        answer=Review,
        example=Review([_EXAMPLE]),
        errors={409: [Reason.GAME_NOT_OVER], 503: ["solver_not_ready"]},
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Compare each decision with the best one for points, and measure each roll's luck.

        In a game with several seats, `chances` gives each seat's chance of winning after every
        decision and roll. It is null in a solo game, and while this server is still building the
        data that chances need.
        """
        game = game_for(request, id).game
        GameQuery.read(request)
        if not game.is_over:
            raise Refusal(Reason.GAME_NOT_OVER, msg("A game is reviewed once it has ended."))
        table = ready_table(game.ruleset, game.loaded_dice, request, game)
        spreads = spreads_if_ready(table, request, game) if len(game.seats) > 1 else None
        cached = _cached(game.id, game.ended_at, has_chances=spreads is not None)
        if cached.body is None:
            events = history.telling_events(game, game.version)
            cached.body = Raw(encode(Review(review_race(table, events, spreads))))
        return Response(cached.body)


@dataclass
class _Cached:
    body: Raw | None = None


@lru_cache(maxsize=_REMEMBERED)
def _cached(game_id: UUID, ended_at: datetime | None, *, has_chances: bool) -> _Cached:
    """Return this process's cache entry for a game's review, which is empty at first.

    An ended game never changes. But after a backup is restored, the same game may be played to a
    different end, so the key includes the time at which it ended. It does not include the table,
    which would keep that in memory.
    """
    return _Cached()
