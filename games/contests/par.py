"""A contest's par: the cards that the perfect bot scores on its dice."""

from typing import Any
from uuid import UUID

import msgspec

from games.contests.models import Contest
from games.engine.commands import Create
from games.engine.decide import create, decide
from games.engine.decision import Context
from games.engine.events import CategoryScored, Event, SeatPlan
from games.engine.policy import SHARED_DICE
from games.engine.terms import BotLevel, By, SeatKind
from games.projections import rulesets
from games.projections.tables import table_of
from games.solver import bots
from games.solver.table import Table

_BOT = UUID(int=0)


class ParRound(msgspec.Struct):
    """One round of the bot's card. `total` is the running total after it, including bonuses."""

    round: int
    category: str
    dice: tuple[int, ...]
    points: int
    total: int


class ParCard(msgspec.Struct):
    total: int
    rounds: list[ParRound]


def work_out(contest: Contest) -> None:
    """Compute and store the contest's par, unless the solver's table is not built yet."""
    if cards := as_stored(contest):
        Contest.objects.filter(id=contest.id).update(par_cards=cards)


def as_stored(contest: Contest) -> Any:
    """Play the perfect bot's cards, for `Contest.par_cards`. Return None without its table."""
    if not (table := table_of(rulesets.get(contest.ruleset), contest.loaded_dice)):
        return None
    cards = [_card(play(contest, bytes.fromhex(secret), table)) for secret in contest.secrets]
    return msgspec.to_builtins(cards)


def cards_of(contest: Contest) -> list[ParCard] | None:
    return msgspec.convert(contest.par_cards, list[ParCard]) if contest.par_cards else None


def play(contest: Contest, secret: bytes, table: Table) -> list[Event]:
    """Return the events of a game that the perfect bot plays on this secret's dice."""
    context = Context(now=contest.starts_at, secret=secret, by=By.SYSTEM)
    new = Create(
        game_id=contest.id,
        creator_id=_BOT,
        ruleset=contest.ruleset,
        rules=rulesets.get(contest.ruleset).rules,
        seats=(SeatPlan(kind=SeatKind.ACCOUNT, initials="", account_id=_BOT),),
        loaded_dice=contest.loaded_dice,
        dice_scheme=SHARED_DICE,
    )
    decision = create(new, context)
    events = list(decision.events)
    while decision.game.turn:
        move = bots.choose(BotLevel.PERFECT, bots.Position.from_game(decision.game), table)
        decision = decide(decision.game, move, context)
        events += decision.events
    return events


def _card(events: list[Event]) -> ParCard:
    total, rounds = 0, []
    for event in events:
        if isinstance(box := event.data, CategoryScored):
            total += box.option.gain
            rounds.append(ParRound(box.round, box.category, box.dice, box.points, total))
    return ParCard(total, rounds)
