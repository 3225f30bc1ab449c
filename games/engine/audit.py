"""Checking a game's events: every move legal, every die and score as the engine would give it."""

from collections.abc import Sequence

from msgspec import to_builtins
from msgspec.structs import replace

from games.engine import endings, fairness
from games.engine import events as facts
from games.engine.commands import Keep, Move, Roll, Score
from games.engine.decide import decide
from games.engine.decision import Context, Decision
from games.engine.events import Event, Fact
from games.engine.evolve import evolve
from games.engine.refusals import InvalidCommand, Refusal
from games.engine.state import MAX_SEATS, Game
from games.engine.terms import By, Status
from games.rules import RULESETS
from games.rules.dice import DICE, FACES


class WrongEvent(Exception):
    def __init__(self, event: Event, fault: str) -> None:
        super().__init__(f"Event {event.seq} ({event.type}) is wrong: {fault}")
        self.seq = event.seq


def audit(events: Sequence[Event]) -> Game:
    """The game that the events fold to. Raises `WrongEvent` for the first that is wrong.

    Until a game has ended its secret is unknown, and its dice are taken as they are given.
    """
    game = _check_creation(events[0])
    secret = _published_secret(game, events)
    for event in events[1:]:
        try:
            if fault := _fault(game, event, secret):
                raise WrongEvent(event, fault)
            game = evolve(game, event)
        except (Refusal, InvalidCommand, ValueError, IndexError) as error:
            raise WrongEvent(event, f"it was not allowed. {error}") from None
    return game


def _check_creation(event: Event) -> Game:
    created = event.data
    if event.seq != 1 or not isinstance(created, facts.GameCreated):
        raise WrongEvent(event, "a record begins with event 1, game_created.")
    if created.ruleset not in RULESETS or created.dice_scheme != fairness.SCHEME:
        raise WrongEvent(event, "its ruleset or dice scheme is unknown to this Rollbook.")
    if created.loaded_dice and not RULESETS[created.ruleset].allows_loaded_dice:
        raise WrongEvent(event, "its ruleset has no loaded dice.")
    if not 1 <= len(created.seats) <= MAX_SEATS:
        raise WrongEvent(event, f"a game has 1 to {MAX_SEATS} seats.")
    return evolve(None, event)


def _published_secret(game: Game, events: Sequence[Event]) -> bytes | None:
    for event in events:
        if isinstance(event.data, facts.GameEnded):
            try:
                secret = bytes.fromhex(event.data.secret)
            except ValueError:
                raise WrongEvent(event, "its secret is not hex.") from None
            if fairness.commitment(secret) != game.commitment:
                raise WrongEvent(event, "its secret does not match the commitment in event 1.")
            return secret
    return None


def _fault(game: Game, event: Event, secret: bytes | None) -> str | None:
    if event.seq != game.version + 1:
        return f"event {game.version + 1} should come here."
    if game.is_over:
        return "the game had ended."
    if event.seat is not None and not 1 <= event.seat <= len(game.seats):
        return f"there is no seat {event.seat}."
    context = Context(now=event.at, secret=secret or b"", by=By.SYSTEM)
    match event.data:
        case facts.DiceKept() | facts.DiceRolled() | facts.CategoryScored():
            expected = decide(game, _move(event.data), context).events[0]
            if secret is None and isinstance(event.data, facts.DiceRolled):
                expected = replace(expected, data=_on_trust(expected.data, event.data))
            return _difference(event, expected)
        case facts.GameEnded():
            return _ending_fault(Decision(game, context), event)
        case facts.TurnTimedOut():
            overdue = game.turn and game.turn.deadline and game.turn.deadline <= event.at
            on_turn = game.turn and game.turn.seat == event.seat
            return None if overdue and on_turn else "that seat's clock had not run out."
        case facts.PlayerResigned():
            playing = game.turn and game.is_playing(game.seat(event.seat or 0))
            return None if playing else "that seat was not in play."
    return None if game.status is Status.WAITING else "the game had started."


def _move(fact: facts.DiceKept | facts.DiceRolled | facts.CategoryScored) -> Move:
    match fact:
        case facts.DiceKept():
            return Keep(fact.kept)
        case facts.DiceRolled():
            return Roll(None, fact.loaded_face, fact.entropy)
        case facts.CategoryScored():
            return Score(fact.category)


def _on_trust(expected: Fact, given: facts.DiceRolled) -> Fact:
    """The expected roll, with the given faces for the dice that were thrown."""
    assert isinstance(expected, facts.DiceRolled)
    if len(given.dice) != DICE or not set(given.dice) <= set(FACES):
        raise ValueError("Dice are five faces from 1 to 6.")
    faces = enumerate(zip(expected.dice, given.dice, strict=True))
    return replace(expected, dice=tuple(a if at in expected.kept else b for at, (a, b) in faces))


def _ending_fault(decision: Decision, event: Event) -> str | None:
    if decision.game.status is Status.WAITING and isinstance(event.data, facts.GameAbandoned):
        endings.abandon(decision, event.data.reason)
    else:
        endings.end_if_over(decision)
    return _difference(event, decision.events[0]) if decision.events else "the game was not over."


def _difference(given: Event, expected: Event) -> str | None:
    ours, theirs = (
        {"type": event.type, "seat": event.seat, **to_builtins(event.data)}
        for event in (expected, given)
    )
    for name, value in ours.items():
        if theirs[name] != value:
            return f"its {name} should be {_plain(value)}, not {_plain(theirs[name])}."
    return None


def _plain(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value
