"""Check a game's events: each move was legal, and each die and score is what the engine gives."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import pairwise

from msgspec import to_builtins
from msgspec.structs import replace

from games.engine import clocks, endings, fairness
from games.engine import events as facts
from games.engine.audit_seating import seating_fault
from games.engine.commands import Keep, Move, Roll, Score
from games.engine.decide import decide
from games.engine.decision import Context, Decision
from games.engine.events import Event, Fact
from games.engine.evolve import evolve
from games.engine.policy import policy_fault
from games.engine.refusals import InvalidCommand, Refusal
from games.engine.state import MAX_SEATS, Game
from games.engine.terms import AbandonReason, By, ResignReason, SeatKind, Status
from games.rules import RULESETS, ruleset_for
from games.rules.dice import DICE, FACES
from games.rules.parsing import InvalidRules, parse_rules


class WrongEvent(Exception):
    def __init__(self, event: Event, fault: str) -> None:
        super().__init__(f"Event {event.seq} ({event.type}) is wrong: {fault}")
        self.seq = event.seq


def audit(events: Sequence[Event], shared_secret: str | None = None) -> Game:
    """Check the events and return the game that they fold to, or raise `WrongEvent`.

    The dice can be checked only with the game's secret, which its last event publishes. Until then
    they are taken on trust. A sealed game's secret is in no event, so pass it as `shared_secret`.
    """
    game = _check_creation(events[0])
    secret = _published_secret(game, events, shared_secret)
    for previous, event in pairwise(events):
        try:
            if fault := _fault(game, previous, event, secret) or _author_fault(
                game, previous, event
            ):
                raise WrongEvent(event, fault)
            game = evolve(game, event)
        except (Refusal, InvalidCommand, ValueError, IndexError, OverflowError) as error:
            raise WrongEvent(event, f"it was not allowed. {error}") from None
    return game


def _check_creation(event: Event) -> Game:
    created = event.data
    if event.seq != 1 or not isinstance(created, facts.GameCreated):
        raise WrongEvent(event, "a record begins with event 1, game_created.")
    if created.rules:
        _check_house_rules(event, created)
    is_known = created.rules or created.ruleset in RULESETS
    if not is_known or created.dice_scheme not in fairness.SCHEMES:
        raise WrongEvent(event, "its ruleset or dice scheme is unknown to this Rollbook.")
    if created.loaded_dice and not ruleset_for(created.ruleset, created.rules).allows_loaded_dice:
        raise WrongEvent(event, "its ruleset has no loaded dice.")
    if not 1 <= len(created.seats) <= MAX_SEATS:
        raise WrongEvent(event, f"a game has 1 to {MAX_SEATS} seats.")
    game = evolve(None, event)
    author = By.SYSTEM if created.source else By.PLAYER
    is_held = game.policy.waits_for_all and any(s.account_id == game.creator_id for s in game.seats)
    has_seat = is_held or game.has_player(game.creator_id)
    if event.by is not author or event.seat is not None or not has_seat:
        raise WrongEvent(event, "a game is created by or for one of its players, from no seat.")
    if any((seat.kind is SeatKind.BOT) != bool(seat.level) for seat in game.seats):
        raise WrongEvent(event, "each bot has a level, and nobody else has.")
    if (game.policy.dice_scheme, game.policy.closes_at) != (created.dice_scheme, created.closes_at):
        raise WrongEvent(event, "its policy disagrees with its dice_scheme or closes_at.")
    if fault := policy_fault(game.policy, len(game.seats), game.source is not None):
        raise WrongEvent(event, fault)
    named = [seat.account_id for seat in game.seats if seat.account_id]
    if len(named) != len(set(named)):
        raise WrongEvent(event, "an account has one seat at most.")
    return game


def _check_house_rules(event: Event, created: facts.GameCreated) -> None:
    if created.ruleset in RULESETS:
        raise WrongEvent(event, "a game of a built-in ruleset records no rules of its own.")
    try:
        parse_rules(to_builtins(created.rules))
    except InvalidRules as error:
        raise WrongEvent(event, f"its rules are not valid. {error}") from None


def _published_secret(game: Game, events: Sequence[Event], shared: str | None) -> bytes | None:
    """Return the secret, checked against the commitment, or None if it is not known yet."""
    if game.policy.sealed and not shared:
        return None
    for event in events:
        if isinstance(event.data, facts.GameEnded):
            try:
                given = shared if shared and game.policy.sealed else event.data.secret
                secret = bytes.fromhex(given)
            except ValueError:
                raise WrongEvent(event, "its secret is not hex.") from None
            if fairness.commitment(secret) != game.commitment:
                raise WrongEvent(event, "its secret does not match the commitment in event 1.")
            return secret
    return None


def _fault(game: Game, previous: Event, event: Event, secret: bytes | None) -> str | None:
    """Say what is wrong with this event as the game's next one, or return None."""
    if event.seq != game.version + 1:
        return f"event {game.version + 1} should come here."
    if game.is_over:
        return "the game had ended."
    if event.at < previous.at:
        return "it is dated before the event that it follows."
    if event.seat is not None and not 1 <= event.seat <= len(game.seats):
        return f"there is no seat {event.seat}."
    context = Context(now=event.at, secret=secret or b"", by=By.SYSTEM)
    if owed := _owed(Decision(game, context), previous, event):
        return _difference(event, owed, secret)
    match event.data:
        case facts.DiceKept() | facts.DiceRolled() | facts.CategoryScored():
            return _difference(event, decide(game, _move(event.data), context).events[0], secret)
        case facts.GameEnded():
            return _early_ending_fault(Decision(game, context), event)
        case facts.TurnTimedOut(round=round):
            overdue = game.turn and game.turn.deadline and game.turn.deadline <= event.at
            on_turn = game.turn and (game.turn.seat, game.turn.round) == (event.seat, round)
            return None if overdue and on_turn else "that seat's clock had not run out."
        case facts.TurnExtended() as extended:
            return _extension_fault(game, event, extended)
        case facts.PlayerResigned(reason=reason):
            return _resignation_fault(game, previous, event, reason)
        case facts.WinClaimed():
            return _claim_fault(game, event)
    return seating_fault(game, event)


def _owed(decision: Decision, previous: Event, given: Event) -> Event | None:
    """Return the event that has to come next, if the rules leave nobody a choice."""
    game = decision.game
    if _clock_is_playing(previous):
        best = max(game.options, key=lambda option: option.gain, default=None)
        return decide(game, Score(best.category) if best else Roll(), decision.context).events[0]
    if game.is_deserted:
        endings.abandon(decision, AbandonReason.DECLINED)
    timed_out = [seat for seat in game.seats if seat.timeouts >= clocks.TIMEOUTS_TO_RESIGN]
    # Release 1.0.0 resigned a timed-out seat even if it could claim the win, so accept either.
    give_up_on = clocks.give_up_on if given.data == facts.WinClaimed() else endings.resign_seats
    give_up_on(decision, timed_out, ResignReason.TIMEOUTS)
    endings.end_if_over(decision)
    return decision.events[0] if decision.events else None


def _clock_is_playing(previous: Event) -> bool:
    """Check whether the server is in the middle of playing out a turn that timed out."""
    rolled_for = isinstance(previous.data, facts.DiceRolled) and previous.by is By.SYSTEM
    return rolled_for or isinstance(previous.data, facts.TurnTimedOut)


def _author_fault(game: Game, previous: Event, event: Event) -> str | None:
    """Say what is wrong with the event's `by`, or return None."""
    match event.data:
        case facts.DiceKept() | facts.DiceRolled() | facts.CategoryScored():
            own = By.BOT if game.on_turn and game.on_turn.kind is SeatKind.BOT else By.PLAYER
            authors = [By.SYSTEM if _clock_is_playing(previous) else own]
        case facts.PlayerJoined() | facts.PlayerResigned(reason=ResignReason.RESIGNED):
            authors = [By.PLAYER]
        case facts.PlayerLeft() | facts.InvitationDeclined():
            authors = [By.PLAYER, By.SYSTEM]  # the latter for a closed account, or a block
        case facts.WinClaimed():
            authors = _claim_authors(game, previous, event)
        case facts.GameStarted() if any(seat.is_vacant for seat in game.seats):
            authors = [By.PLAYER]
        case _:
            authors = [By.SYSTEM]
    expected = " or ".join(authors)
    return None if event.by in authors else f"it should be by {expected}, not {event.by}."


def _extension_fault(game: Game, event: Event, extended: facts.TurnExtended) -> str | None:
    turn = game.turn
    if not (turn and turn.deadline and (turn.seat, turn.round) == (event.seat, extended.round)):
        return "that seat was not on the clock."
    # An extension is at most one whole turn, plus some leeway because hosts' clocks differ.
    latest = event.at + timedelta(seconds=game.turn_seconds or 0) + clocks.TIME_TO_COME_BACK
    is_possible = extended.deadline.tzinfo and turn.deadline < extended.deadline <= latest
    return None if is_possible else "no outage could have given that deadline."


def _resignation_fault(
    game: Game, previous: Event, event: Event, reason: ResignReason
) -> str | None:
    seat = game.seat(event.seat) if event.seat else None
    if not (game.turn and seat and game.is_playing(seat) and seat.kind is not SeatKind.BOT):
        return "no person was playing in that seat."
    if reason is ResignReason.TIMEOUTS:  # `_owed` has already accepted every valid one
        return "that seat had not run out of time often enough."
    if reason is ResignReason.CONTEST_CLOSED and not game.policy.closes_at:
        return "the game was in no contest."
    idle = event.at >= previous.at + clocks.IDLE_LIMIT or previous.data == event.data
    return "the game had not been idle." if reason is ResignReason.IDLE and not idle else None


def _claim_fault(game: Game, event: Event) -> str | None:
    may_claim = game.claimant and game.claimant.number == event.seat
    return None if may_claim else "that seat had no win to claim."


def _claim_authors(game: Game, previous: Event, event: Event) -> list[By]:
    seat = game.seat(event.seat or 0)
    if seat.timeouts >= clocks.TIMEOUTS_TO_RESIGN:
        return [By.SYSTEM]
    is_idle = game.turn_seconds is None and event.at >= previous.at + clocks.IDLE_LIMIT
    return [By.PLAYER, By.SYSTEM] if is_idle and seat.has_rolled else [By.PLAYER]


def _move(fact: facts.DiceKept | facts.DiceRolled | facts.CategoryScored) -> Move:
    match fact:
        case facts.DiceKept():
            return Keep(fact.kept)
        case facts.DiceRolled():
            return Roll(None, fact.loaded_face, fact.entropy)
        case facts.CategoryScored():
            return Score(fact.category)


def _on_trust(expected: Fact, given: facts.DiceRolled) -> Fact:
    """Return the expected roll with the given faces, for when the secret is unknown."""
    assert isinstance(expected, facts.DiceRolled)
    if len(given.dice) != DICE or not set(given.dice) <= set(FACES):
        raise ValueError("Dice are five faces from 1 to 6.")
    faces = enumerate(zip(expected.dice, given.dice, strict=True))
    return replace(expected, dice=tuple(a if at in expected.kept else b for at, (a, b) in faces))


def _early_ending_fault(decision: Decision, event: Event) -> str | None:
    game = decision.game
    if game.status is not Status.WAITING or not isinstance(event.data, facts.GameAbandoned):
        return "the game was not over."
    reason, waited = event.data.reason, event.at >= game.created_at + clocks.LOBBY_LIMIT
    called_off = (
        AbandonReason.CANCELLED if game.policy.waits_for_all else AbandonReason.CREATOR_LEFT
    )
    if reason is not called_off and not (reason is AbandonReason.NEVER_STARTED and waited):
        return f"its reason cannot be {reason}."
    endings.abandon(decision, reason)
    return _difference(event, decision.events[0], decision.context.secret)


def _difference(given: Event, expected: Event, secret: bytes | None) -> str | None:
    """Describe the first field in which the two events differ, or return None."""
    if secret is None and isinstance(given.data, facts.DiceRolled) and given.type == expected.type:
        expected = replace(expected, data=_on_trust(expected.data, given.data))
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
