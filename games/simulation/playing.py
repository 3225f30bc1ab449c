"""Play simulated games through the engine, from creation to the end.

This runs in worker processes that do not load Django.
"""

from collections.abc import Container, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache, partial
from pathlib import Path
from random import Random
from uuid import UUID

import msgspec

from games.engine import commands, fairness
from games.engine.decide import create, decide
from games.engine.decision import Context, Decision
from games.engine.events import FACTS, Event, SeatPlan
from games.engine.state import Game, default_initials
from games.engine.terms import BotLevel, By, SeatKind, Visibility
from games.engine.turns import current_turn
from games.rules.card import Option
from games.rules.categories import UPPER_SECTION
from games.rules.dice import DICE, FACES, POSITIONS, Hand, has_run
from games.rules.ruleset import Ruleset
from games.solver import bots
from games.solver.tables import VARIANTS, Tables

LONGEST_GAME = timedelta(hours=1)

_MOVE = timedelta(seconds=5)
_AGAINST_A_BOT = 0.03
_PRIVATE = 0.1
_RESIGNING = 0.001  # The probability of resigning at each move.

_UPPER = {face: box.id for face, box in zip(FACES, UPPER_SECTION, strict=True)}
_FACE_OF = {box: face for face, box in _UPPER.items()}

_Packed = tuple[Game, bytes, list[tuple[int, datetime, int | None, By, str, msgspec.Raw]]]


class SimulatedPlayer(msgspec.Struct, frozen=True):
    """A simulated player.

    `haste` is the probability that they score when they could roll again. `assisted` is the share
    of moves that a cheat takes from the solver. A puppet with `gives_up` resigns in round 2.
    """

    id: UUID
    initials: str
    haste: float
    assisted: float = 0
    gives_up: bool = False


class Sitting(msgspec.Struct, frozen=True):
    """The plan for one simulated game."""

    players: list[SimulatedPlayer]
    start: datetime
    seed: int
    tables: Path | None = None  # The folder of the solver's tables, for an assisted player.
    given: tuple[commands.Create, bytes] | None = None  # A ready-made game and its secret.


def play_packed(sittings: Sequence[Sitting]) -> bytes:
    """Play these games, and serialize them for `unpack`.

    This uses msgpack because pickling would take a quarter as long as playing them.
    """
    packed = [
        (game.game, game.context.secret, [_flat(event) for event in game.events])
        for game in map(play, sittings)
    ]
    return msgspec.msgpack.encode(packed)


def unpack(packed: bytes) -> list[Decision]:
    decoders = {name: msgspec.msgpack.Decoder(fact).decode for name, fact in FACTS.items()}
    return [
        Decision(
            game,
            Context(now=game.last_event_at, secret=secret),
            [
                Event(seq, at, seat, by, decoders[name](raw))
                for seq, at, seat, by, name, raw in rows
            ],
        )
        for game, secret, rows in msgspec.msgpack.decode(packed, type=list[_Packed])
    ]


def play(sitting: Sitting) -> Decision:
    rng, (host, *others) = Random(sitting.seed), sitting.players
    now, secret = sitting.start, rng.randbytes(fairness.SECRET_BYTES)
    new, secret = sitting.given or (_new_game(rng, host, len(others)), secret)
    accounts = {player.id for player in sitting.players}

    def context(account_id: UUID | None) -> Context:
        by = By.PLAYER if account_id else By.BOT
        return Context(now=now, secret=secret, by=by, account_id=account_id, full_accounts=accounts)

    def give(command: commands.Command, account_id: UUID | None) -> None:
        decision = decide(whole.game, command, context(account_id))
        whole.game = decision.game
        whole.events += decision.events

    whole = create(new, replace(context(host.id), by=By.SYSTEM if new.source else By.PLAYER))
    for player in others:
        give(commands.Join(player.initials), player.id)
    while seat := whole.game.on_turn:
        now += _MOVE
        if seat.level:
            give(bots.choose(seat.level, bots.Position.from_game(whole.game), None), None)
        else:
            player = sitting.players[seat.number - 1]
            command = _cheat(rng, whole.game, player, sitting) or _choose(rng, whole.game, player)
            give(command, seat.account_id)
    return whole


def _flat(event: Event) -> tuple[object, ...]:
    return event.seq, event.at, event.seat, event.by, event.type, event.data


def _new_game(rng: Random, host: SimulatedPlayer, others: int) -> commands.Create:
    ruleset, loaded_dice = rng.choice(VARIANTS)
    seats = [SeatPlan(kind=SeatKind.ACCOUNT, initials=host.initials, account_id=host.id)]
    seats += [SeatPlan(kind=SeatKind.OPEN, initials=default_initials(n + 2)) for n in range(others)]
    if not others and rng.random() < _AGAINST_A_BOT:
        seats.append(SeatPlan(kind=SeatKind.BOT, initials=default_initials(2), level=BotLevel.EASY))
    return commands.Create(
        game_id=UUID(bytes=rng.randbytes(16), version=4),
        creator_id=host.id,
        ruleset=ruleset.id,
        seats=tuple(seats),
        loaded_dice=loaded_dice,
        visibility=Visibility.PRIVATE if rng.random() < _PRIVATE else Visibility.PUBLIC,
    )


def _cheat(
    rng: Random, game: Game, player: SimulatedPlayer, sitting: Sitting
) -> commands.Command | None:
    if player.gives_up and current_turn(game).round > 1:
        return commands.Resign()
    if game.claimant and any(each.gives_up for each in sitting.players):
        return commands.Claim()
    if player.assisted and sitting.tables and rng.random() < player.assisted:
        table = _tables_in(sitting.tables).get(game.ruleset, game.loaded_dice)
        return bots.choose(BotLevel.PERFECT, bots.Position.from_game(game), table)
    return None


_tables_in = cache(Tables)


def _choose(rng: Random, game: Game, player: SimulatedPlayer) -> commands.Command:
    turn = current_turn(game)
    if rng.random() < _RESIGNING:
        return commands.Resign()
    if turn.dice is None:
        return commands.Roll()
    boxes = game.seat(turn.seat).card.boxes
    keep = _worth_keeping(turn.dice, boxes)
    if turn.rolls_left and len(keep) < DICE and rng.random() >= player.haste:
        return commands.Roll(keep, turn.dice[keep[0]] if game.loaded_dice else None)
    return commands.Score(max(game.options, key=partial(_appeal, game.ruleset)).category)


def _worth_keeping(dice: Hand, filled: Container[str]) -> tuple[int, ...]:
    if "large_straight" not in filled and has_run(dice, 4):
        return tuple(sorted(map(dice.index, set(dice))))
    wanted = max(dice, key=lambda f: (dice.count(f) + 1.5 * (_UPPER[f] not in filled), f))
    return tuple(position for position in POSITIONS if dice[position] == wanted)


def _appeal(ruleset: Ruleset, option: Option) -> float:
    """Rate a scoring option for a simulated player.

    An upper box is rated by how far it is above or below the three dice that the bonus needs.
    """
    if face := _FACE_OF.get(option.category):
        return 2 * (option.points - 3 * face) + 10
    return option.gain - _usual_points(ruleset)[option.category]


@cache
def _usual_points(ruleset: Ruleset) -> dict[str, float]:
    """Estimate what each box would score later if it were left open."""
    return {box.id: min(box.score(box.example), 25) * 0.6 for box in ruleset.categories}
