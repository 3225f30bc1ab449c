"""Turn a command into an event. A sheet scores and does not referee, so any order is allowed."""

from collections import Counter
from itertools import takewhile

from msgspec.structs import replace

from games.engine.refusals import InvalidCommand
from games.rules.dice import DICE, FACES, Hand
from games.rules.messages import msg
from games.rules.ruleset import Ruleset
from games.sheets.engine import entries, events
from games.sheets.engine.commands import (
    Clear,
    Command,
    Edit,
    Enter,
    Finish,
    ImpossiblePoints,
    Reason,
    Refusal,
    Reopen,
    Undo,
)
from games.sheets.engine.entries import EarlierRoll, Entry
from games.sheets.engine.state import Sheet, SheetStatus

MAX_EVENTS = 1000
# Whatever others do, the owner has enough events left to undo it all, and then to edit the details.
MAX_EVENTS_FOR_OWNER = 2000
MAX_EVENTS_WITH_EDITS = 2100


def decide(sheet: Sheet, command: Command, *, by_owner: bool = False) -> events.Fact | None:
    """Return the command's event, or None if the sheet is already as the command asks."""
    is_open = sheet.status is SheetStatus.OPEN
    fact: events.Fact
    match command:
        case Finish():  # This needs no limit, since it cannot be repeated without another event.
            return events.SheetFinished() if is_open else None
        case Reopen() if is_open:
            return None
        case Reopen():
            fact = events.SheetReopened()
        case Enter():
            fact = _enter(sheet, command)
        case Clear():
            fact = _clear(sheet, command)
        case Undo():
            fact = _undo(sheet)
        case Edit():
            fact = events.SheetEdited(command.fields)
    _require_room(sheet, command, by_owner)
    return fact


def _require_room(sheet: Sheet, command: Command, by_owner: bool) -> None:
    most = MAX_EVENTS_FOR_OWNER if by_owner else MAX_EVENTS
    if sheet.version >= (MAX_EVENTS_WITH_EDITS if isinstance(command, Edit) else most):
        detail = msg(
            "You cannot change a sheet that has had {most} changes; start a new one.", most=most
        )
        raise Refusal(Reason.TOO_MANY_EVENTS, detail)


def _enter(sheet: Sheet, command: Enter) -> events.BoxChange:
    player, box = command.player, command.category
    _require_box(sheet, player, box)
    entry = _entry(sheet, command)
    held = _held(sheet, command)
    if held is None:
        if sheet.ended_early:
            raise Refusal(
                Reason.SHEET_FINISHED, msg("This sheet was ended early; reopen it to go on.")
            )
        return events.BoxFilled(player, box, entry)
    if not command.replace:
        # Translators: {held} is a number of points.
        detail = msg(
            "This box already holds {held}. Send `replace: true` to correct it.", held=held
        )
        raise Refusal(Reason.CATEGORY_FILLED, detail)
    return events.BoxCorrected(player, box, entry, held)


def _clear(sheet: Sheet, command: Clear) -> events.BoxCleared:
    _require_box(sheet, command.player, command.category)
    if (held := _held(sheet, command)) is None:
        raise Refusal(Reason.BOX_EMPTY, msg("This box is empty already."))
    return events.BoxCleared(command.player, command.category, None, held)


def _undo(sheet: Sheet) -> events.ChangeUndone:
    if not sheet.changes:
        raise Refusal(
            Reason.NOTHING_TO_UNDO, msg("No entry, correction or clearing is left to undo.")
        )
    last, before = sheet.changes[-1], replace(sheet, changes=sheet.changes[:-1])
    player, box = last.player, last.category
    if entry := before.entries[player - 1].get(box):
        entry = replace(entry, points=before.points_in(player, box))
    return events.ChangeUndone(player, box, entry, sheet.points_in(player, box), undoes=last.seq)


def _require_box(sheet: Sheet, player: int, box: str) -> None:
    if not 1 <= player <= len(sheet.start):
        raise InvalidCommand(
            "player", msg("Send a player's number, from 1 to {last}.", last=len(sheet.start))
        )
    if box not in (ids := sheet.ruleset.category_ids):
        raise InvalidCommand(
            "category", msg("This sheet has these boxes: {ids}.", ids=", ".join(ids))
        )
    if not sheet.has_card(player):
        detail = msg("This player was imported with a total alone, and has no boxes.")
        raise Refusal(Reason.TOTAL_ONLY, detail)


def _held(sheet: Sheet, command: Enter | Clear) -> int | None:
    """Return the points in the command's box, or refuse if its sender expected others."""
    held = sheet.points_in(command.player, command.category)
    if command.expected_points in (None, held):
        return held
    if held is None:
        raise Refusal(Reason.BOX_CHANGED, msg("This box has been emptied since you saw it."))
    # Translators: {held} is a number of points.
    raise Refusal(
        Reason.BOX_CHANGED,
        msg("This box has changed since you saw it, and holds {held}.", held=held),
    )


def _entry(sheet: Sheet, command: Enter) -> Entry:
    ruleset, box = sheet.ruleset, command.category
    if command.dice is None:
        return _entry_of_points(ruleset, command)
    if command.points is not None:
        raise InvalidCommand("points", msg("Send either `dice` or `points`, and not both."))
    _check_rolls(ruleset, command.rolls or (), command.dice)
    earlier = takewhile(lambda filled: filled != box, sheet.entries[command.player - 1])
    entry = entries.rolled(ruleset, set(earlier), box, command.dice, command.rolls)
    if command.five_alike and not entry.five_alike:
        raise InvalidCommand("five_alike", msg("These dice are not five alike."))
    return entry


def _entry_of_points(ruleset: Ruleset, command: Enter) -> Entry:
    box, points = command.category, command.points
    if points is None:
        raise InvalidCommand("points", msg("Send either `dice` or `points`."))
    if command.rolls:
        raise InvalidCommand("rolls", msg("Earlier rolls go with `dice`, and not with `points`."))
    if not entries.can_hold(ruleset, box, points):
        raise ImpossiblePoints(points, entries.nearest_points(ruleset, box, points))
    if command.five_alike and points and points not in _points_of_five_alike(ruleset, box):
        raise InvalidCommand(
            "five_alike", msg("Five alike cannot score {points} in this box.", points=points)
        )
    return entries.written(box, points, command.five_alike)


def _points_of_five_alike(ruleset: Ruleset, box: str) -> set[int]:
    category = ruleset.categories[ruleset.category_ids.index(box)]
    ways = [category.score, category.score_joker] if ruleset.joker else [category.score]
    return {score((face,) * DICE) for face in FACES for score in ways}


def _check_rolls(ruleset: Ruleset, rolls: tuple[EarlierRoll, ...], final: Hand) -> None:
    if len(rolls) >= ruleset.rolls_per_turn:
        most = ruleset.rolls_per_turn - 1
        raise InvalidCommand(
            "rolls", msg("These rules allow this many earlier rolls: {most}.", most=most)
        )
    hands = [*(roll.dice for roll in rolls), final]
    for number, roll in enumerate(rolls):
        field = f"rolls.{number}.keep"
        if len(set(roll.keep)) < len(roll.keep):
            raise InvalidCommand(field, msg("Name each position at most once."))
        if len(roll.keep) == DICE:
            raise InvalidCommand(
                field, msg("Another roll followed, so one die at least was not kept.")
            )
        # At a table the dice move about, so only the faces have to match.
        if Counter(roll.dice[position] for position in roll.keep) - Counter(hands[number + 1]):
            raise InvalidCommand(
                field, msg("The dice that were kept are missing from the next roll.")
            )
