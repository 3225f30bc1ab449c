"""Made-up players' games, played through the engine from creation to the end."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random
from uuid import UUID

from games.engine import commands, fairness
from games.engine.decide import create, decide
from games.engine.decision import Context, Decision
from games.engine.events import SeatPlan
from games.engine.state import MAX_SEATS, Game
from games.engine.terms import BotLevel, By, SeatKind, Visibility
from games.solver import bots
from games.solver.tables import VARIANTS

LONGEST_GAME = timedelta(hours=1)

_MOVE = timedelta(seconds=5)
_TABLE_SIZES = {1: 80, 2: 16, 3: 2, 4: 1, 5: 0.5, MAX_SEATS: 0.5}  # in a hundred games
_AGAINST_A_BOT = 0.03
_PRIVATE = 0.1
_RESIGNING = 0.001  # the chance at each move


@dataclass(frozen=True, slots=True)
class Player:
    """Plays as the easy bot does, but with chance `haste` scores when it should roll on."""

    id: UUID
    initials: str
    haste: float


def play(rng: Random, players: Sequence[Player], start: datetime) -> Decision:
    """One whole game among some of these players."""
    [size] = rng.choices(list(_TABLE_SIZES), list(_TABLE_SIZES.values()))
    table = {player.id: player for player in rng.sample(players, min(size, len(players)))}
    host, *others = table.values()
    now, secret, accounts = start, rng.randbytes(fairness.SECRET_BYTES), table.keys()

    def context(account_id: UUID | None) -> Context:
        by = By.PLAYER if account_id else By.BOT
        return Context(now=now, secret=secret, by=by, account_id=account_id, full_accounts=accounts)

    def give(command: commands.Command, account_id: UUID | None) -> None:
        decision = decide(whole.game, command, context(account_id))
        whole.game = decision.game
        whole.events += decision.events

    whole = create(_new_game(rng, host, len(others)), context(host.id))
    for player in others:
        give(commands.Join(player.initials), player.id)
    while seat := whole.game.on_turn:
        now += _MOVE
        mover = table[seat.account_id] if seat.account_id else None
        give(_choose(rng, whole.game, mover), seat.account_id)
    return whole


def _new_game(rng: Random, host: Player, others: int) -> commands.Create:
    ruleset, loaded_dice = rng.choice(VARIANTS)
    seats = [SeatPlan(kind=SeatKind.ACCOUNT, initials=host.initials, account_id=host.id)]
    seats += [SeatPlan(kind=SeatKind.OPEN, initials=f"P{n + 2}") for n in range(others)]
    if not others and rng.random() < _AGAINST_A_BOT:
        seats.append(SeatPlan(kind=SeatKind.BOT, initials="P2", level=BotLevel.EASY))
    return commands.Create(
        game_id=UUID(bytes=rng.randbytes(16), version=4),
        creator_id=host.id,
        ruleset=ruleset.id,
        seats=tuple(seats),
        loaded_dice=loaded_dice,
        visibility=Visibility.PRIVATE if rng.random() < _PRIVATE else Visibility.PUBLIC,
    )


def _choose(rng: Random, game: Game, player: Player | None) -> commands.Command:
    position = bots.Position.from_game(game)
    if player and rng.random() < _RESIGNING:
        return commands.Resign()
    if player and position.dice and rng.random() < player.haste:
        return commands.Score(max(game.options, key=lambda option: option.gain).category)
    return bots.choose(BotLevel.EASY, position, None)
