"""Parse and verify a game record that was downloaded from the API."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

import msgspec
from msgspec.structs import replace

from config.json_text import Unreadable, parse_json
from games.api import answers
from games.api.presenter import Presenter
from games.engine.audit import audit
from games.engine.events import FACTS, Event
from games.engine.state import Game
from games.engine.terms import Visibility
from games.store.snapshots import Person, Stored

# Fields of a record's `game` that cannot be derived from its events, and so are not checked.
_NOT_IN_EVENTS = {"username", "display_name", "hidden", "share_code", "rematch_id", "waiting_for"}
# Fields that a record must have. Any other may be missing, because it may be newer than the record.
_SUBSTANCE = {
    *("id", "ruleset", "loaded_dice", "status", "version", "winners"),
    *("fairness", "commitment", "secret"),
    *("seats", "seat", "kind", "account", "resigned", "rank", "scorecard", "boxes", "total"),
}


class WrongSummary(Exception):
    """The record's events are valid, but its `game` is not the state that they lead to."""


class _Record(msgspec.Struct):
    game: dict[str, Any]
    events: list[answers.Event]


def verify_record(raw: bytes) -> Game:
    """Verify a record and return its game.

    Raise `Unreadable`, `WrongEvent` or `WrongSummary` if it fails.
    """
    record = _read(raw)
    secret = _claimed_secret(record.game)
    game = audit([_event(event) for event in record.events], secret)
    # No event records the contest's close, so apply its effects here.
    if game.policy.sealed and game.is_over and secret:
        is_public = record.game.get("visibility") == Visibility.PUBLIC
        game = replace(
            game, secret=secret, visibility=Visibility.PUBLIC if is_public else game.visibility
        )
    people = dict.fromkeys(game.account_ids, Person(None, is_guest=False))
    is_void = record.game.get("voided") is True  # No event records a void.
    stored = Stored(game=game, secret=b"", share_code="", people=people, is_void=is_void)
    shown = Presenter(stored, None).game()
    for path in _differences(record.game, msgspec.json.decode(msgspec.json.encode(shown)), "game"):
        raise WrongSummary(
            f"The record's {path} is missing, or is not what its {game.version} events lead to."
        )
    return game


def _read(raw: bytes) -> _Record:
    if not (document := parse_json(raw)):
        raise Unreadable("is empty")
    try:
        record = msgspec.convert(document, _Record)
    except ValueError as error:
        raise Unreadable(f"is not a game record, as /games/{{id}}/record gives: {error}") from None
    if not record.events:
        raise Unreadable("has no events")
    return record


def _claimed_secret(game: dict[str, Any]) -> str | None:
    match game:
        case {"fairness": {"secret": str(secret)}}:
            return secret
    return None


def _event(given: answers.Event) -> Event:
    if given.type not in FACTS:
        raise Unreadable(f"has an unknown type in event {given.seq}: {given.type[:40]!a}")
    if given.at.tzinfo is None:
        raise Unreadable(f"has a time without a zone in event {given.seq}")
    try:
        fact = msgspec.convert(given.data, FACTS[given.type])
    except ValueError as error:
        raise Unreadable(f"has malformed data in event {given.seq}: {error}") from None
    return Event(given.seq, given.at, given.seat, given.by, fact)


def _differences(given: Any, folded: Any, path: str) -> Iterator[str]:
    """Yield the path of each field in which the record differs from the replayed game.

    Empty fields may be missing, because tools that re-save JSON often drop them.
    """
    if isinstance(given, dict) and isinstance(folded, dict) and not path.endswith(".boxes"):
        for name, value in folded.items():
            if name not in _NOT_IN_EVENTS and (name in given or (name in _SUBSTANCE and value)):
                yield from _differences(given.get(name), value, f"{path}.{name}")
    elif isinstance(given, list) and isinstance(folded, list) and len(given) == len(folded):
        for index, pair in enumerate(zip(given, folded, strict=True)):
            yield from _differences(*pair, f"{path}[{index}]")
    elif given != folded and not (
        path.endswith(("_at", ".deadline")) and _same_time(given, folded)
    ):
        yield path


def _same_time(given: Any, folded: Any) -> bool:
    """Compare times to within a second, since tools that re-save JSON reformat and round them."""
    try:
        gap = msgspec.convert(given, datetime) - msgspec.convert(folded, datetime)
    except (TypeError, ValueError):
        return False
    return abs(gap) < timedelta(seconds=1)
