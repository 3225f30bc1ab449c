"""Turn a sheet's events into its state."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from games.sheets.engine import events
from games.sheets.engine.entries import ImportedCard
from games.sheets.engine.state import Change, Sheet


def begin(fact: events.Fact) -> Sheet:
    """Return the state after a sheet's first event."""
    match fact:
        case events.SheetCreated():
            start, ended_early = (ImportedCard(),) * fact.players, False
        case events.SheetImported():
            start, ended_early = fact.cards, fact.ended_early
        case _:
            raise ValueError(f"A sheet cannot begin with {fact.type}.")
    return Sheet(
        ruleset_id=fact.ruleset, rules=fact.rules, version=1, start=start, ended_early=ended_early
    )


def evolve(sheet: Sheet, fact: events.Fact) -> Sheet:
    """Return the state after one more event. The event is not checked."""
    version = sheet.version + 1
    match fact:
        case events.ChangeUndone():
            return replace(sheet, version=version, changes=sheet.changes[:-1], reopened=False)
        case events.BoxChange():
            changes = (*sheet.changes, Change(version, fact.player, fact.category, fact.entry))
            return replace(sheet, version=version, changes=changes, reopened=False)
        case events.SheetFinished():
            is_early = any(sheet.open_boxes)
            return replace(sheet, version=version, ended_early=is_early, reopened=False)
        case events.SheetReopened():
            return replace(sheet, version=version, ended_early=False, reopened=True)
        case events.SheetEdited():
            return replace(sheet, version=version)
    raise ValueError(f"{fact.type} can only be a sheet's first event.")


def states(facts: Iterable[events.Fact]) -> Iterator[Sheet]:
    """Yield the state after each event, from the sheet's first."""
    sheet = None
    for fact in facts:
        sheet = evolve(sheet, fact) if sheet else begin(fact)
        yield sheet


def fold(facts: Iterable[events.Fact]) -> Sheet:
    *_, last = states(facts)
    return last
