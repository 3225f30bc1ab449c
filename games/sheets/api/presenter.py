"""Build the API's responses from a stored sheet."""

from accounts.api.answers import Player
from games.api.presenter import present_card
from games.sheets import names, reading
from games.sheets.access import Access
from games.sheets.api import answers
from games.sheets.engine import events
from games.sheets.engine.state import Sheet
from games.sheets.reading import Stored
from games.translating import translate


def present(stored: Stored, access: Access) -> answers.Sheet:
    state = stored.state
    ranks = state.ranks
    return answers.Sheet(
        id=stored.id,
        ruleset=state.ruleset_id,
        status=state.status,
        version=state.version,
        owner=Player(stored.owner_id, stored.owner_username),
        created_at=stored.created_at,
        played_at=stored.played_at,
        note=stored.note,
        next_player=state.next_player,
        winners=[number for number, rank in enumerate(ranks, 1) if rank == 1],
        can_undo=bool(state.changes),
        share_code=stored.share_code if access >= Access.WATCH else None,
        edit_code=stored.edit_code if access >= Access.WRITE else None,
        players=[_player(state, *each) for each in zip(stored.players, ranks, strict=True)],
    )


def present_event(event: reading.Event) -> answers.SheetEvent:
    by = Player(event.by, event.username) if event.by else None
    return answers.SheetEvent(event.seq, event.fact.type, event.at, by, _data(event.fact))


def _player(state: Sheet, player: reading.Player, rank: int | None) -> answers.SheetPlayer:
    place = player.number - 1
    card = state.cards[place]
    return answers.SheetPlayer(
        number=player.number,
        name=player.name or player.username or translate(names.numbered(player.number)),
        account=Player(player.account_id, player.username) if player.account_id else None,
        scorecard=present_card(card, card.boxes) if state.has_card(player.number) else None,
        entries={
            box: answers.SheetEntry(card.boxes[box], entry.dice, entry.rolls, entry.five_alike)
            for box, entry in state.entries[place].items()
        },
        total=state.totals[place],
        rank=rank,
    )


def _data(fact: events.Fact) -> answers.SheetEventData:
    data = answers.SheetEventData()
    if isinstance(fact, events.SheetEdited):
        data.fields = fact.fields
    if isinstance(fact, events.ChangeUndone):
        data.undoes = fact.undoes
    if isinstance(fact, events.BoxChange):
        data.player, data.category = fact.player, fact.category
        data.previous_points = fact.previous_points
        if entry := fact.entry:
            data.points, data.five_alike = entry.points, entry.five_alike
            data.dice, data.rolls = entry.dice, entry.rolls
    return data
