"""Create games, for players, rematches and features."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from uuid import UUID

from django.utils import timezone
from msgspec.structs import replace

from config.api.idempotency import Key
from games.engine import fairness
from games.engine.commands import Create
from games.engine.decide import create
from games.engine.decision import Context, Decision
from games.engine.terms import By
from games.projections import rulesets
from games.store import appending, snapshots
from games.store.disclosures import disclose as disclose
from games.store.snapshots import Person, Stored


def create_game(
    command: Create,
    *,
    key: Key | None = None,
    secret: bytes | None = None,
    known: Mapping[UUID, Person] | None = None,
) -> Stored:
    """Create and store a game, in the caller's transaction if there is one.

    A game with a `source` is recorded as created by the server. Pass the people that you have
    already loaded as `known`, to save a query. Raises `Conflict` if a concurrent request has used
    the idempotency key.
    """
    people = dict(known or {})
    people |= snapshots.people(_accounts_in([command]) - set(people))
    decision = _decide(command, people, secret)
    share_code = _code_for(decision)
    stamp = appending.create([(decision, share_code)], key)
    return Stored(
        game=decision.game,
        secret=decision.context.secret,
        share_code=share_code,
        people=people,
        row_stamp=stamp,
    )


def create_games(commands: Sequence[Create]) -> None:
    """Create any number of games with two statements in all."""
    people = snapshots.people(_accounts_in(commands))
    store_whole(_decide(command, people) for command in commands)


def store_whole(games: Iterable[Decision]) -> None:
    """Store games together with all their events so far, such as simulated ones."""
    appending.create([(game, _code_for(game)) for game in games])


def new_share_code() -> str:
    return secrets.token_hex(8)


def _accounts_in(commands: Iterable[Create]) -> set[UUID]:
    return {seat.account_id for command in commands for seat in command.seats if seat.account_id}


def _decide(command: Create, people: dict[UUID, Person], secret: bytes | None = None) -> Decision:
    context = Context(
        now=timezone.now(),
        secret=secret or secrets.token_bytes(fairness.SECRET_BYTES),
        by=By.SYSTEM if command.source else By.PLAYER,
        account_id=command.creator_id,
        full_accounts=snapshots.full_accounts(people),
    )
    if command.rules is None:
        command = replace(command, rules=rulesets.get(command.ruleset).rules)
    return create(command, context)


def _code_for(new: Decision) -> str:
    """Return a new share code. A sealed game has none, since nobody else may see it yet."""
    return "" if new.game.policy.sealed else new_share_code()
