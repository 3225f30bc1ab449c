"""Serve each player's chance of winning, for positions given in the request."""

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from config.api import fields
from config.api.inputs import Body
from config.api.schema import operation
from config.api.throttling import limit
from config.api.views import PublicView
from games.api.players import listed, players_at, players_field
from games.api.readiness import ready_spreads, ready_table
from games.api.rulesets import ruleset_named
from games.engine.state import MAX_SEATS
from games.solver.chances import chances

CHANCES_LIMIT = limit("chances", per_account=True)


class PlayerPositions(Body):
    example = {
        "players": [
            {"boxes": {"fours": 12}, "dice": [3, 3, 3, 4, 5], "rolls_left": 1},
            {"boxes": {"large_straight": 40}},
        ]
    }
    players = players_field(2, MAX_SEATS, help_text="Leave out any who have resigned.")
    loaded_dice = fields.Boolean(default=False)


class Chances(Struct):
    """Each player's chance, in the order of `players`. A shared win is split, so they sum to 1."""

    chances: list[float]


class ChancesView(PublicView):
    throttle_classes = [CHANCES_LIMIT]

    @operation(
        "get_chances",
        "Get each player's chance of winning",
        body=PlayerPositions,
        answer=Chances,
        example=Chances([0.42, 0.58]),
        errors={503: ["solver_not_ready"]},
    )
    def post(self, request: Request, id: str) -> Response:
        """Compute the chances, assuming that everyone plays on for the highest expected score.

        They are exact once nobody has more than three open boxes, and within 0.04 before that.
        """
        ruleset, body = ruleset_named(id), PlayerPositions.read(request)
        players = players_at(ruleset, body["loaded_dice"], listed("players", body))
        table = ready_table(ruleset, body["loaded_dice"], request)
        return Response(Chances(chances(table, players, ready_spreads(table, players, request))))
