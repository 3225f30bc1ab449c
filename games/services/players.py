"""Carry out players' commands.

Nothing is locked. If another command is stored first, the append raises `Conflict`, and the loop
around it loads the game and decides again.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any
from uuid import UUID, uuid4

from django.utils import timezone
from msgspec import structs

from accounts import tokens
from accounts.tokens import Caller
from config.api.idempotency import Key
from games.engine import lobby
from games.engine.commands import Command, Create, Join, Move
from games.engine.decide import authorize, decide, require_player
from games.engine.decision import Context, Decision
from games.engine.refusals import InvalidCommand, Reason, Refusal
from games.projections import rulesets
from games.rules.messages import msg
from games.services import attendance, invitations
from games.services.access import NoSuchGame, require_visible
from games.services.creation import create_game
from games.services.server import separate_before_start
from games.store import appending, history, idempotency, snapshots
from games.store.appending import Busy, Conflict
from games.store.snapshots import Person, Stored, UnknownRuleset


class StaleVersion(Exception):
    def __init__(self, version: int) -> None:
        self.version = version


@dataclass(frozen=True, slots=True)
class Sender:
    """The caller who sent a command, with the request's idempotency key and share code."""

    caller: Caller
    key: Key | None = None
    share_code: str = ""


@dataclass(frozen=True, slots=True)
class Order:
    command: Command
    expected_version: int | None = None


def new_game(sender: Sender, read_command: Callable[[], Create]) -> Stored:
    """Create a game. A retry gets the first answer, without `read_command` being called."""
    while True:
        with suppress(Conflict):
            return first_answer(sender.key) or _create(sender, read_command(), {})


def give(
    sender: Sender, game_id: UUID, command: Command, expected_version: int | None = None
) -> Stored:
    """Carry out a command, and return the game after it.

    A move is first tried on the cached game, and then on the stored one, with no other check. The
    statement that writes it also checks that the game, the token and the key are still good. If
    both tries fail, the loop below checks one thing after another, to find the right error.
    """
    if isinstance(command, Move):
        for look_up in (snapshots.remembered, snapshots.load):
            with suppress(Conflict, Refusal, InvalidCommand, StaleVersion, UnknownRuleset):
                if guess := look_up(game_id):
                    return _apply(sender, guess, command, expected_version)
    while True:
        tokens.confirm(sender.caller)
        # If a retry's twin commits after this read, the append below conflicts.
        stored = snapshots.load(game_id, unless_used=sender.key)
        if stored is None and (first := first_answer(sender.key)):
            return first
        stored = require_visible(stored, sender.caller.pk, sender.share_code)
        with suppress(Conflict):
            if isinstance(command, Join):
                return _join(sender, stored, command, expected_version)
            return _apply(sender, stored, command, expected_version)


def require_allowed(sender: Sender, game_id: UUID, kind: type[Command]) -> None:
    """Raise if the caller may not give this kind of command to this game.

    Call this when a command's body is invalid, since a 401, 403 or 404 takes priority over a 400.
    """
    tokens.confirm(sender.caller)
    if not first_answer(sender.key):
        stored = require_visible(snapshots.load(game_id), sender.caller.pk, sender.share_code)
        authorize(stored.game, kind, sender.caller.pk)


def play(
    sender: Sender, game_id: UUID, kind: type[Command], read_order: Callable[[], Order]
) -> Stored:
    """Check that the caller may give this kind of command, and only then read it and give it."""
    require_allowed(sender, game_id, kind)
    order = read_order()
    return give(sender, game_id, order.command, order.expected_version)


def rematch(
    sender: Sender, game_id: UUID, read_body: Callable[[], Mapping[str, Any] | None]
) -> Stored:
    """Create the game's one rematch, or join it if another player already has."""
    me = sender.caller.pk
    while True:
        old = snapshots.load(game_id)
        new = snapshots.load(old.rematch_id) if old and old.rematch_id else None
        if first := first_answer(sender.key):
            return first
        old = require_visible(old, me, sender.share_code)
        if new is None:
            require_player(old.game, me)
        body = read_body() or {}
        with suppress(Conflict):
            if new:
                return _join_rematch(sender, old, new)
            deleted = {who for who, person in old.people.items() if person.username is None}
            command = lobby.rematch(old.game, uuid4(), me, deleted)
            rulesets.require_playable(command.ruleset)
            command = structs.replace(command, while_present=body.get("while_present", False))
            return _create(sender, command, old.people)


def _create(sender: Sender, command: Create, others: dict[UUID, Person]) -> Stored:
    invitations.require_welcome(command)
    stored = create_game(command, key=sender.key, known=_with_caller(others, sender.caller))
    invitations.part_latecomers(stored.game)
    snapshots.remember(stored)
    return stored


def _join(sender: Sender, stored: Stored, command: Join, expected: int | None) -> Stored:
    invitations.require_may_join(stored.game, sender.caller.pk)
    join = partial(_apply, sender, stored, command, expected)
    stored = attendance.join_unless_creator_is_busy(stored.game, sender.caller.pk, join)
    invitations.part_latecomers(stored.game)
    return stored


def _join_rematch(sender: Sender, old: Stored, new: Stored) -> Stored:
    me = sender.caller.pk
    if not old.game.has_player(me):
        raise Refusal(Reason.GAME_FULL, msg("A rematch is for the players of the game before it."))
    if new.game.is_over and not new.game.started_at:
        raise Refusal(Reason.GAME_NOT_WAITING, msg("The rematch was called off; start a new game."))
    return new if new.game.has_player(me) else _join(sender, new, Join(), None)


def _apply(sender: Sender, stored: Stored, command: Command, expected: int | None) -> Stored:
    caller = sender.caller
    if caller.pk not in stored.people:
        stored = replace(stored, people=_with_caller(stored.people, caller))
    decision = _decide(caller, stored, command, expected)
    try:
        separate_before_start(stored, decision)
        unconfirmed = None if caller.is_confirmed else caller.token_id
        return appending.append(stored, decision, sender.key, unconfirmed)
    except Busy:
        tokens.confirm(caller)
        raise


def _decide(caller: Caller, stored: Stored, command: Command, expected: int | None) -> Decision:
    """Decide the command, checking `expected` against the game's version.

    When several things are wrong, an invalid command or a caller with no right to give it is
    reported first, then a stale version, then any other refusal.
    """
    stale = expected not in (None, stored.game.version)
    context = Context(
        now=timezone.now(),
        secret=stored.secret,
        salt=stored.new_salt(),
        account_id=caller.pk,
        full_accounts=snapshots.full_accounts(stored.people),
    )
    try:
        decision = decide(stored.game, command, context)
    except Refusal as refusal:
        if not stale or refusal.reason in (Reason.NOT_A_PLAYER, Reason.NOT_CREATOR):
            raise
    if stale:
        raise StaleVersion(stored.game.version)
    return decision


def first_answer(key: Key | None) -> Stored | None:
    """Return the game as the first request with this key left it, or None if there was none."""
    outcome = key and idempotency.first_outcome(key)
    if not outcome:
        return None
    game_id, version = outcome
    stored = snapshots.load(game_id)
    if stored is None:
        raise NoSuchGame
    return replace(stored, game=history.as_it_stood(stored.game, version), rematch_id=None)


def _with_caller(people: dict[UUID, Person], caller: Caller) -> dict[UUID, Person]:
    return {**people, caller.pk: Person(caller.username, caller.is_guest)}
