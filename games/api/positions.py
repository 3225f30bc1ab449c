"""Answer questions about a position outside any game: what it scores, and how best to play it."""

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from config.api import fields
from config.api.schema import operation
from config.api.throttling import limit
from config.api.views import PublicView
from games.api.chances import CHANCES_LIMIT
from games.api.players import PlayerPosition, Position, card_at, listed, players_at, players_field
from games.api.readiness import ready_spreads, ready_table
from games.api.rulesets import ruleset_named
from games.engine.state import MAX_SEATS
from games.rules import RULESETS
from games.rules.card import Card, Option
from games.solver.advice import Advice
from games.solver.moves import RollMove, ScoreMove
from games.solver.totals import in_last_turns
from games.solver.winning import advise_to_win


class AdvicePosition(PlayerPosition):
    example = {**Position.example, "rolls_left": 1}
    loaded_dice = fields.Boolean(default=False)
    opponents = players_field(
        1, MAX_SEATS - 1, required=False, help_text="To play to win, in the last three turns."
    )


class Options(Struct):
    options: list[Option]


class ScorePositionView(PublicView):
    @operation(
        "score_position",
        "Score a hand",
        body=Position,
        answer=Options,
        example=Options(RULESETS["lucky_dice"].options(Card({"fours": 12}), (3, 3, 3, 4, 5))),
    )
    def post(self, request: Request, id: str) -> Response:
        """List each box that the dice may go in, in card order, with its points and bonuses."""
        ruleset, position = ruleset_named(id), Position.read(request)
        card = card_at(ruleset, position)
        return Response(Options(ruleset.options(card, tuple(position["dice"]))))


class AdviceView(PublicView):
    throttle_classes = [limit("advice", per_account=True)]

    @operation(
        "get_advice",
        "Rank every move in a position",
        body=AdvicePosition,
        answer=Advice,
        example=Advice(
            231.2, [RollMove((0, 1, 2), None, 231.2), ScoreMove("three_of_a_kind", 226.4)]
        ),
        errors={503: ["solver_not_ready"]},
    )
    def post(self, request: Request, id: str) -> Response:
        """List every move, best first.

        `expected_remaining` is the mean of the points still to come under perfect play, bonuses
        included.

        If you send `opponents` and have at most three open boxes, each move also has its `chance`
        of winning, and the best chance comes first. That assumes that you play to win and the
        opponents play for points.
        """
        ruleset, body = ruleset_named(id), AdvicePosition.read(request)
        positions = {"": body, **listed("opponents", body)}
        player, *opponents = players_at(ruleset, body["loaded_dice"], positions)
        if opponents:
            CHANCES_LIMIT().allow_request(request, self)
        table = ready_table(ruleset, body["loaded_dice"], request)
        is_late = in_last_turns(ruleset, player.card)
        spreads = ready_spreads(table, opponents, request) if is_late else None
        return Response(advise_to_win(table, player, opponents, spreads))
