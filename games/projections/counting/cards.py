"""Turn an ended game into scorecards, one for each seat."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast
from uuid import UUID

from config.sql import prepared
from games.engine.events import DiceRolled
from games.engine.state import Game, Seat
from games.engine.terms import SeatKind, Status, Visibility
from games.models import Scorecard
from games.projections.sums import Sums
from games.rules.card import Card
from games.rules.dice import DICE
from games.store import codec, snapshots

Variant = tuple[str, bool]  # a ruleset's id, and whether the dice are loaded

_ROLLS = f"""
    SELECT n, roll.* FROM unnest(%s::uuid[]) WITH ORDINALITY asked (id, n), LATERAL (
        SELECT seat, data_version, data::text FROM games_event
        WHERE game_id = asked.id AND type = '{DiceRolled.type}' OFFSET 0
    ) roll
"""


@dataclass(frozen=True, slots=True)
class Result:
    """An ended game with its scorecards, which have no ratings until they are counted."""

    position: int
    game: Game
    cards: list[Scorecard]

    @property
    def counted(self) -> list[Scorecard]:
        return [card for card in self.cards if card.counted]

    @property
    def rated(self) -> list[Scorecard]:
        return [card for card in self.counted if self.game.seat(card.seat).rated]


def results_of(entries: Sequence[tuple[int, UUID]]) -> list[Result]:
    """Build the scorecards of games, each given by its position and id. Nothing is saved."""
    ids = [game_id for _, game_id in entries]
    games = {stored.game.id: stored for stored in snapshots.load_many(ids)}
    rolls: defaultdict[tuple[int, int], list[DiceRolled]] = defaultdict(list)
    for n, seat, version, data in prepared(_ROLLS, [ids]):
        rolls[n, seat].append(cast(DiceRolled, codec.decode(DiceRolled.type, version, data)))
    results = []
    for n, (position, game_id) in enumerate(entries, 1):
        stored = games.get(game_id)
        if stored is None or not stored.game.is_over:
            raise LookupError("No such game has ended.")
        game = stored.game
        players = [seat for seat in game.seats if seat.counts and stored.is_counted]
        cards = [_card(position, game, seat, players, rolls[n, seat.number]) for seat in game.seats]
        results.append(Result(position, game, cards))
    return results


def _card(
    position: int, game: Game, seat: Seat, players: list[Seat], rolls: list[DiceRolled]
) -> Scorecard:
    counted = seat in players
    return Scorecard(
        position=position,
        seat=seat.number,
        game_id=game.id,
        ruleset=game.ruleset_id,
        loaded_dice=game.loaded_dice,
        public=game.visibility is Visibility.PUBLIC,
        status=game.status,
        ended_at=game.ended_at or game.last_event_at,
        kind=seat.kind,
        account_id=seat.account_id if seat.kind is SeatKind.ACCOUNT else None,
        bot_level=seat.level,
        initials=seat.initials,
        counted=counted,
        complete=game.is_complete(seat),
        resigned=seat.resigned,
        claimed=seat.claimed,
        rank=seat.rank,
        won=_won(seat, players) if counted else None,
        total=seat.card.total,
        upper_subtotal=seat.card.upper_subtotal,
        upper_bonus=seat.card.upper_bonus,
        five_of_a_kind_bonus=seat.card.five_of_a_kind_bonus,
        had_five_of_a_kind=seat.card.had_five_of_a_kind,
        boxes=seat.card.boxes,
        sums=_sums(game, seat, rolls, first=seat is players[0]).encode() if counted else "",
    )


def _won(seat: Seat, players: list[Seat]) -> bool | None:
    if seat.resigned:
        return False
    return seat.rank == min(each.rank or 0 for each in players) if len(players) > 1 else None


def _sums(game: Game, seat: Seat, rolls: list[DiceRolled], *, first: bool) -> Sums:
    card, boxes = Card() if seat.claimed else seat.card, game.ruleset.category_ids
    sums = Sums(
        finished=int(first and game.status is Status.FINISHED),
        abandoned=int(first and game.status is Status.ABANDONED),
        resigned=int(seat.resigned),
        upper_bonuses=int(card.upper_bonus > 0),
        five_of_a_kinds=int(card.had_five_of_a_kind),
        five_of_a_kind_bonuses=int(card.five_of_a_kind_bonus > 0),
        claimed=int(seat.claimed),
        totals={} if seat.claimed else {card.total: 1},
        filled=[int(box in card.boxes) for box in boxes],
        points=[card.boxes.get(box, 0) for box in boxes],
        zeros=[int(card.boxes.get(box) == 0) for box in boxes],
    )
    for roll in rolls:
        for place, face in enumerate(roll.dice):
            if place not in roll.kept:
                sums.shown[face - 1] += 1
        if roll.loaded_face:
            sums.loaded[roll.loaded_face - 1] += DICE - len(roll.kept)
    return sums
