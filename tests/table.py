"""Games played through the engine alone, for tests that read given, when, then."""

from datetime import UTC, datetime, timedelta
from uuid import UUID, uuid4

from games.engine.commands import Create, Expire, Roll, Score
from games.engine.decide import create, decide
from games.engine.decision import Context
from games.engine.events import DiceRolled, Event, SeatPlan
from games.engine.evolve import evolve
from games.engine.state import default_initials
from games.engine.terms import BotLevel, By, SeatKind

ADA, BOB, CY = (UUID(int=n) for n in (1, 2, 3))
NOON = datetime(2026, 1, 5, 12, tzinfo=UTC)


def hand(text):
    """Dice as they are written in tests: "33345"."""
    return tuple(map(int, text))


def seat_plan(number, kind, creator):
    """`kind` is me, local, open, a bot's level, or bob or cy for a seat that is held."""
    fields = {
        "me": {"kind": SeatKind.ACCOUNT, "account_id": creator},
        "local": {"kind": SeatKind.LOCAL, "host_id": creator},
        "open": {"kind": SeatKind.OPEN},
        "bob": {"kind": SeatKind.OPEN, "account_id": BOB},
        "cy": {"kind": SeatKind.OPEN, "account_id": CY},
    }.get(kind) or {"kind": SeatKind.BOT, "level": BotLevel(kind)}
    return SeatPlan(initials=default_initials(number), **fields)


class Table:
    def __init__(self, ruleset="lucky_dice", seats="me", *, secret=bytes(32), **settings):
        self.now, self.secret, self.full_accounts = NOON, secret, {ADA, BOB, CY}
        plans = tuple(seat_plan(n, kind, ADA) for n, kind in enumerate(seats.split(), 1))
        command = Create(game_id=uuid4(), creator_id=ADA, ruleset=ruleset, seats=plans, **settings)
        decision = create(command, self.context(By.SYSTEM if command.source else ADA))
        self.game, self.events = decision.game, decision.events

    def context(self, who):
        by, account_id = (who, None) if isinstance(who, By) else (By.PLAYER, who)
        return Context(
            now=self.now,
            secret=self.secret,
            by=by,
            account_id=account_id,
            full_accounts=self.full_accounts,
        )

    def do(self, command, who=None):
        """Give a command as an account, `By.BOT` or `By.SYSTEM`; by default as the seat on turn."""
        if who is None:
            who = (self.game.on_turn.played_by or By.BOT) if self.game.turn else ADA
        decision = decide(self.game, command, self.context(who))
        self.game = decision.game
        self.events += decision.events
        return decision.events

    def deal(self, dice, kept=()):
        """Put chosen dice on the table, as if they had been rolled."""
        turn = self.game.turn
        rolled = DiceRolled(
            round=turn.round,
            roll=turn.rolls + 1,
            dice=hand(dice),
            kept=kept,
            loaded_face=None,
            entropy="",
        )
        self.events.append(Event(self.game.version + 1, self.now, turn.seat, By.PLAYER, rolled))
        self.game = evolve(self.game, self.events[-1])

    def wait(self, **time):
        self.now += timedelta(**time)
        return self.do(Expire(), By.SYSTEM)

    def play_turn(self):
        self.do(Roll())
        return self.do(Score(self.game.options[0].category))

    def play_out(self):
        while self.game.turn:
            self.play_turn()
        return self.game
