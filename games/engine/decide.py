"""The engine's entry points, which return a `Decision`, or raise `Refusal` or `InvalidCommand`."""

from typing import Any, assert_never
from uuid import UUID

from msgspec.structs import asdict, replace

from games.engine import clocks, commands, endings, fairness, lobby, turns
from games.engine.decision import Context, Decision
from games.engine.events import Event, GameCreated
from games.engine.evolve import evolve
from games.engine.policy import implied_policy, policy_fault
from games.engine.refusals import InvalidCommand, Reason, Refusal
from games.engine.state import Game
from games.engine.terms import By, ResignReason, Status
from games.rules import RULESETS, ruleset_for
from games.rules.messages import msg


def create(command: commands.Create, context: Context) -> Decision:
    """Decide the first events of a new game."""
    if command.ruleset in RULESETS:
        command = replace(command, rules=None)
    if command.loaded_dice and not ruleset_for(command.ruleset, command.rules).allows_loaded_dice:
        if command.rules:
            raise InvalidCommand("loaded_dice", msg("These house rules do not allow loaded dice."))
        allowed = ", ".join(rules.id for rules in RULESETS.values() if rules.allows_loaded_dice)
        # Translators: {allowed} is a list of ids of rulesets.
        raise InvalidCommand(
            "loaded_dice", msg("Loaded dice are an option of {allowed} only.", allowed=allowed)
        )
    settings = asdict(command) | _as_recorded(command)
    created = GameCreated(**settings, commitment=fairness.commitment(context.secret))
    event = Event(1, context.now, None, context.by, created)
    decision = Decision(evolve(None, event), context, [event])
    lobby.start_if_full(decision)
    return decision


def decide(game: Game, command: commands.Command, context: Context) -> Decision:
    """Decide which events a command causes. The game that is passed in is not changed."""
    if context.by is By.PLAYER:
        authorize(game, type(command), context.account_id)
    decision = Decision(game, context)
    match command:
        case commands.Keep() | commands.Roll() | commands.Score():
            turns.move(decision, command)
        case commands.Resign():
            endings.resign(decision, command.seat)
        case commands.Claim():
            endings.claim(decision)
        case commands.Join():
            lobby.join(decision, _caller(context), command.initials)
        case commands.Leave():
            lobby.leave(decision, _caller(context))
        case commands.Decline():
            lobby.decline(decision, _caller(context))
        case commands.Withdraw():
            lobby.withdraw(decision, command.account_id)
        case commands.Cancel():
            lobby.cancel(decision)
        case commands.Start():
            lobby.start_early(decision)
        case commands.Expire():
            clocks.expire(decision, command.interruptions)
        case commands.Evict():
            _evict(decision, command.account_id, command.reason)
        case _:
            assert_never(command)
    endings.end_if_over(decision)
    return decision


def authorize(game: Game, command: type[commands.Command], account_id: UUID | None) -> None:
    """Refuse a caller who may not give this kind of command, whatever its fields."""
    is_invited = command is commands.Decline and account_id in game.account_ids
    if command is not commands.Join and not is_invited:
        require_player(game, account_id)
    if command is commands.Start and game.policy.waits_for_all:
        raise Refusal(
            Reason.NOT_CREATOR, msg("This game starts by itself when everyone has joined.")
        )
    if command is commands.Start and account_id != game.creator_id:
        raise Refusal(Reason.NOT_CREATOR, msg("Only the game's creator can start it early."))


def require_player(game: Game, account_id: UUID | None) -> None:
    if not game.has_player(account_id):
        raise Refusal(Reason.NOT_A_PLAYER, msg("You have no seat in this game."))


def _as_recorded(command: commands.Create) -> dict[str, Any]:
    """Record a policy in the two fields that every release knows, wherever they can express it."""
    if (policy := command.policy) is None:
        return {}
    if fault := policy_fault(policy, len(command.seats), command.source is not None):
        raise InvalidCommand("policy", f"No game can have this policy: {fault}")
    fields: dict[str, Any] = {"dice_scheme": policy.dice_scheme, "closes_at": policy.closes_at}
    return fields | {"policy": None if policy == implied_policy(**fields) else policy}


def _evict(decision: Decision, account_id: UUID, reason: ResignReason) -> None:
    game = decision.game
    if game.status is Status.WAITING:
        lobby.withdraw(decision, account_id)
    elif game.status is Status.ACTIVE:
        seats = [seat for seat in game.seats if seat.played_by == account_id]
        endings.resign_seats(decision, seats, reason)


def _caller(context: Context) -> UUID:
    if context.account_id is None:
        raise ValueError("Only an account can give this command.")
    return context.account_id
