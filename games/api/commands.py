"""The routes that change a game. Each responds with the whole game."""

from collections.abc import Callable
from typing import Any, ClassVar
from uuid import UUID

from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import BearerAuthentication
from config.api.costs import Cost
from config.api.idempotency import IDEMPOTENCY_KEY
from config.api.inputs import Body
from config.api.problems import Problem
from config.api.schema import Method, operation
from config.api.throttling import limit
from games.api import answers, bodies, examples
from games.api.base import FORBIDDEN, GameQuery, GameView, sender
from games.api.presenter import Presenter
from games.engine import commands
from games.engine.refusals import Reason
from games.services import players

TURN = (Reason.NOT_A_PLAYER, Reason.GAME_NOT_ACTIVE, Reason.NOT_YOUR_TURN, Reason.MUST_ROLL_FIRST)


def command(
    operation_id: str, summary: str, body: type[Body] | None, *reasons: Reason, status: int = 200
) -> Callable[[Method], Method]:
    """Describe a command's route for the schema, with the `reasons` for which it may be refused."""
    errors: dict[int, list[str]] = {
        409: ["stale_version"] if body and issubclass(body, bodies.Versioned) else [],
        422: ["idempotency_key_reused"],
        503: ["game_busy"],
    }
    if Reason.GAME_FULL in reasons:  # This command takes a seat, which a block can prevent.
        errors[403] = ["not_available"]
    if Reason.NO_REMATCH in reasons:  # This command creates a game.
        errors[409].append("ruleset_retired")
    for reason in reasons:
        errors.setdefault(403 if reason in FORBIDDEN else 409, []).append(reason)
    return operation(
        operation_id,
        summary,
        body=body,
        query=GameQuery,
        parameters=[IDEMPOTENCY_KEY],
        status=status,
        answer=answers.Game,
        example=examples.GAME,
        errors=errors,
    )


def _read(request: Request, body: type[Body]) -> dict[str, Any]:
    if request.META.get("QUERY_STRING"):
        # Refuse misplaced parameters. If `?keep=0,1` were ignored, all five dice would be rerolled.
        GameQuery.read(request)
    return body.read(request)


class CommandView(GameView):
    costs = {"POST": Cost.LOW}
    body: ClassVar[type[Body]] = bodies.Versioned
    kind: ClassVar[type[commands.Command]]

    def play(self, request: Request, game_id: UUID) -> Response:
        origin = sender(request)
        try:
            given = _read(request, self.body)
        except (Problem, ValidationError):
            # Check permission first, so that a 403 takes priority over a 400.
            players.require_allowed(origin, game_id, self.kind)
            raise
        expected_version = given.pop("expected_version", None)
        if "keep" in given:
            given["keep"] = tuple(given["keep"])
        stored = players.give(origin, game_id, self.kind(**given), expected_version)
        return Response(Presenter(stored, origin.caller.pk).game())


class MoveView(CommandView):
    def get_authenticators(self) -> list[BaseAuthentication]:
        # A cached token is safe here, because `players.give` confirms it.
        return [BearerAuthentication(may_recall=True)]


class KeepView(MoveView):
    body, kind = bodies.Keep, commands.Keep

    @command("keep_dice", "Keep dice", body, *TURN, Reason.NO_ROLLS_LEFT, Reason.TOO_MANY_KEEPS)
    def post(self, request: Request, id: UUID) -> Response:
        """Dice stay kept until you send a different set. A kept die may be released again."""
        return self.play(request, id)


class RollView(MoveView):
    body, kind = bodies.Roll, commands.Roll

    @command(
        "roll_dice",
        "Roll the dice that are not kept",
        body,
        *TURN,
        Reason.NO_ROLLS_LEFT,
        Reason.NOTHING_TO_ROLL,
        Reason.TOO_MANY_KEEPS,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """With `keep`, the dice are kept and the rest rolled in one step. `[]` rerolls all five."""
        return self.play(request, id)


class ScoreView(MoveView):
    body, kind = bodies.Score, commands.Score

    @command(
        "score_box", "Fill a box", body, *TURN, Reason.CATEGORY_FILLED, Reason.CATEGORY_NOT_ALLOWED
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Scoring ends the turn."""
        return self.play(request, id)


class ResignView(CommandView):
    body, kind = bodies.Resign, commands.Resign

    @command(
        "resign",
        "Resign",
        body,
        Reason.NOT_A_PLAYER,
        Reason.GAME_NOT_ACTIVE,
        Reason.NOTHING_TO_RESIGN,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """The seat is skipped from now on, and the other players finish their cards."""
        return self.play(request, id)


class ClaimView(CommandView):
    kind = commands.Claim

    @command(
        "claim_win", "Claim the win", bodies.Versioned, Reason.NOT_A_PLAYER, Reason.NOTHING_TO_CLAIM
    )
    def post(self, request: Request, id: UUID) -> Response:
        """End the game at once as its winner.

        This is allowed when your seat has `can_claim`: every other seat has resigned, and one of
        them belongs to another account. Your card is left out of best scores and averages.
        """
        return self.play(request, id)


class JoinView(CommandView):
    body, kind = bodies.Join, commands.Join
    throttle_classes = [limit("join", per_account=True)]

    @command(
        "join_game",
        "Take an open seat",
        body,
        Reason.ALREADY_JOINED,
        Reason.TOO_MANY_JOINS,
        Reason.GAME_FULL,
        Reason.GAME_NOT_WAITING,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """The game starts once no seat is open.

        A private game needs its `code`, unless the seat is held for you.
        """
        return self.play(request, id)


class LeaveView(CommandView):
    kind = commands.Leave

    @command(
        "leave_game",
        "Give up my seat before the start",
        bodies.Versioned,
        Reason.NOT_A_PLAYER,
        Reason.GAME_NOT_WAITING,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """If the creator leaves, the game is abandoned, unless it is a bracket's match."""
        return self.play(request, id)


class DeclineView(CommandView):
    kind = commands.Decline

    @command(
        "decline_invitation",
        "Give up the seat that is held for me",
        bodies.Versioned,
        Reason.NOT_A_PLAYER,
        Reason.ALREADY_JOINED,
        Reason.ALREADY_DECLINED,
        Reason.GAME_NOT_WAITING,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """If nobody is left to play against the creator, the game is abandoned.

        Otherwise it starts if no seat is still open.
        """
        return self.play(request, id)


class StartView(CommandView):
    kind = commands.Start

    @command("start_game", "Start early", bodies.Versioned, *FORBIDDEN, Reason.GAME_NOT_WAITING)
    def post(self, request: Request, id: UUID) -> Response:
        """Open seats are dropped, and the remaining seats are renumbered."""
        return self.play(request, id)


class RematchView(GameView):
    throttle_classes = [limit("new_game", per_account=True)]
    costs = {"POST": Cost.LOW}

    @command(
        "rematch",
        "Play an ended game again",
        bodies.Rematch,
        Reason.NOT_A_PLAYER,
        Reason.GAME_NOT_OVER,
        Reason.NO_REMATCH,
        Reason.TOO_MANY_JOINS,
        Reason.GAME_FULL,
        Reason.GAME_NOT_WAITING,
        status=201,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """The first player to call this creates the rematch, with seats held for the others.

        The others join it by calling this too, and their `while_present` is ignored.
        """
        origin = sender(request)
        stored = players.rematch(origin, id, lambda: _read(request, bodies.Rematch))
        return Response(Presenter(stored, origin.caller.pk).game(), 201)
