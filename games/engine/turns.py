"""Decide the three moves of a turn: keep, roll and score."""

from msgspec.structs import asdict

from games.engine import fairness
from games.engine.commands import Keep, Move, Roll, Score
from games.engine.decision import Decision
from games.engine.events import CategoryScored, DiceKept, DiceRolled
from games.engine.refusals import InvalidCommand, Reason, Refusal
from games.engine.state import MAX_KEEPS_PER_TURN, Game, Turn
from games.engine.terms import By, SeatKind, Status
from games.rules.dice import DICE, FACES, POSITIONS, Hand
from games.rules.document import Order
from games.rules.messages import msg
from games.rules.positions import no_such_box

_NO_MOVES = {
    Status.WAITING: msg("This game is waiting, so it takes no moves."),
    Status.FINISHED: msg("This game is finished, so it takes no moves."),
    Status.ABANDONED: msg("This game is abandoned, so it takes no moves."),
}
_NO_ROLLS_LEFT = {
    1: msg("The only roll is used; score the dice."),
    2: msg("Both rolls are used; score the dice."),
    3: msg("All three rolls are used; score the dice."),
    4: msg("All four rolls are used; score the dice."),
    5: msg("All five rolls are used; score the dice."),
}


def move(decision: Decision, command: Move) -> None:
    _validate(decision.game, command)
    _require_turn(decision)
    match command:
        case Keep():
            _keep(decision, command.keep)
        case Roll():
            _roll(decision, command)
        case Score():
            _score(decision, command.category)


def current_turn(game: Game) -> Turn:
    if game.turn is None:
        raise Refusal(Reason.GAME_NOT_ACTIVE, _NO_MOVES[game.status])
    return game.turn


def _validate(game: Game, command: Move) -> None:
    if isinstance(command, Score):
        if command.category not in game.ruleset.category_ids:
            raise InvalidCommand("category", no_such_box(game.ruleset))
        return
    if command.keep and len(set(command.keep).intersection(POSITIONS)) < len(command.keep):
        raise InvalidCommand(
            "keep", msg("Name dice by their positions, 0 to 4, each at most once.")
        )
    if isinstance(command, Roll) and command.loaded_face is not None:
        if not game.loaded_dice:
            raise InvalidCommand(
                "loaded_face", msg("This game has no loaded dice; leave this out.")
            )
        if command.loaded_face not in FACES:
            raise InvalidCommand("loaded_face", msg("Name a face from 1 to 6."))


def _require_turn(decision: Decision) -> None:
    game, context = decision.game, decision.context
    seat = game.seat(current_turn(game).seat)
    if (closes_at := game.policy.closes_at) and context.now >= closes_at:
        raise Refusal(
            Reason.GAME_NOT_ACTIVE, msg("The contest has closed, so it takes no more moves.")
        )
    if context.by is By.SYSTEM:
        return
    if context.by is By.BOT and seat.kind is SeatKind.BOT:
        return
    if context.by is By.BOT or seat.played_by != context.account_id:
        raise Refusal(
            Reason.NOT_YOUR_TURN,
            msg("Seat {number} is on turn; wait for yours.", number=seat.number),
        )


def _keep(decision: Decision, positions: tuple[int, ...]) -> None:
    turn = current_turn(decision.game)
    _dice(turn)
    _require_roll_left(turn)
    if turn.keeps >= MAX_KEEPS_PER_TURN:
        # Translators: a keep is one choice of the dice to keep.
        raise Refusal(
            Reason.TOO_MANY_KEEPS,
            msg(
                "A turn takes at most {most} keeps; roll as the dice stand, or score.",
                most=MAX_KEEPS_PER_TURN,
            ),
        )
    decision.record(DiceKept(round=turn.round, kept=tuple(sorted(positions))), turn.seat)


def _roll(decision: Decision, command: Roll) -> None:
    turn = current_turn(decision.game)
    _require_roll_left(turn)
    if command.keep or (command.keep is not None and turn.dice):
        _keep(decision, command.keep)
        turn = current_turn(decision.game)
    if len(turn.kept) == DICE:
        raise Refusal(Reason.NOTHING_TO_ROLL, msg("All five dice are kept; let one go, or score."))
    secret, salt = decision.context.secret, decision.context.salt
    entropy = f"{command.entropy}{fairness.SALT_MARK}{salt}" if salt else command.entropy
    rolled = DiceRolled(
        round=turn.round,
        roll=turn.rolls + 1,
        dice=fairness.next_hand(decision.game, turn, secret, command.loaded_face, entropy),
        kept=turn.kept,
        loaded_face=command.loaded_face,
        entropy=entropy,
    )
    decision.record(rolled, turn.seat)


def _score(decision: Decision, category: str) -> None:
    game = decision.game
    turn = current_turn(game)
    dice = _dice(turn)
    if category in game.seat(turn.seat).card.boxes:
        # Translators: {category} is the id of a box, such as full_house.
        raise Refusal(
            Reason.CATEGORY_FILLED,
            msg("The {category} box is filled; choose an open one.", category=category),
        )
    options = {option.category: option for option in game.options}
    if category not in options:
        allowed = ", ".join(options)
        if game.ruleset.order is Order.FREE:
            # Translators: {allowed} is a list of ids of boxes.
            raise Refusal(
                Reason.CATEGORY_NOT_ALLOWED,
                msg("This joker must go in one of: {allowed}.", allowed=allowed),
            )
        # Translators: {allowed} is the id of a box.
        detail = msg("The boxes are filled in order, and the next is {allowed}.", allowed=allowed)
        raise Refusal(Reason.CATEGORY_NOT_ALLOWED, detail)
    scored = CategoryScored(round=turn.round, dice=dice, **asdict(options[category]))
    decision.record(scored, turn.seat)


def _dice(turn: Turn) -> Hand:
    if turn.dice is None:
        raise Refusal(
            Reason.MUST_ROLL_FIRST, msg("There are no dice on the table yet; roll first.")
        )
    return turn.dice


def _require_roll_left(turn: Turn) -> None:
    if turn.rolls_left == 0:
        raise Refusal(Reason.NO_ROLLS_LEFT, _NO_ROLLS_LEFT[turn.rolls_per_turn])
