"""Build the API's responses from a stored game, for one viewer."""

from collections.abc import Iterable
from uuid import UUID

from accounts.api.answers import Player
from games.api import answers
from games.engine.events import Event
from games.engine.state import Game, Seat
from games.projections.tables import waits_for_table
from games.rules.card import Card
from games.store import snapshots
from games.store.snapshots import Stored


class Presenter:
    def __init__(self, stored: Stored, viewer: UUID | None) -> None:
        self._stored = stored
        self._people = dict(stored.people)
        self._share_code = (stored.share_code or None) if stored.game.has_player(viewer) else None

    def game(self, state: Game | None = None) -> answers.Game:
        """Present the game's current state, or the earlier `state` if one is given."""
        # Visibility and the secret come from the latest state. A contest's close publishes them
        # without an event, so a state replayed from events lacks them.
        latest = self._stored.game
        game = state or latest
        is_current = game.version == latest.version
        claimant = game.claimant
        return answers.Game(
            id=game.id,
            ruleset=game.ruleset_id,
            loaded_dice=game.loaded_dice,
            visibility=latest.visibility,
            status=game.status,
            version=game.version,
            creator=self._player(game.creator_id),
            source=game.source,
            rated=game.rated,
            friendly=game.friendly,
            voided=self._stored.is_void,
            scripted=bool(game.policy.script),
            turn_seconds=game.turn_seconds,
            while_present=game.while_present,
            created_at=game.created_at,
            updated_at=game.last_event_at,
            started_at=game.started_at,
            ended_at=game.ended_at,
            end_reason=game.end_reason,
            rematch_of=game.rematch_of,
            rematch_id=self._stored.rematch_id if is_current else None,
            turn=_turn(game, "solver" if is_current and waits_for_table(game) else None),
            seats=[self._seat(game, seat, seat is claimant) for seat in game.seats],
            winners=game.winners,
            share_code=self._share_code,
            fairness=answers.Fairness(game.commitment, latest.secret if game.is_over else None),
        )

    def frame(self, event: Event, state: Game) -> answers.Frame:
        return answers.Frame(present_event(event), self.game(state))

    def record(self, events: list[Event]) -> answers.Record:
        """Present the game with its merged guests' own ids, so that it agrees with its events."""
        game = self.game(self._stored.recorded)
        return answers.Record(game, [present_event(event) for event in events])

    def _seat(self, game: Game, seat: Seat, can_claim: bool) -> answers.Seat:
        return answers.Seat(
            seat=seat.number,
            kind=seat.kind,
            initials=seat.initials,
            account=self._player(seat.account_id) if seat.account_id else None,
            level=seat.level,
            played_by=seat.played_by,
            declined=seat.declined,
            resigned=seat.resigned,
            resign_reason=seat.resign_reason,
            counted=seat.counts and self._stored.is_counted,
            can_claim=can_claim,
            rank=seat.rank,
            scorecard=present_card(seat.card, game.ruleset.category_ids),
        )

    def _player(self, account_id: UUID) -> Player:
        if account_id not in self._people:  # This player has since left the game.
            self._people[account_id] = snapshots.person(account_id)
        person = self._people[account_id]
        return Player(account_id, person.username).loaded(person.display_name, person.profile)


def present_card(card: Card, order: Iterable[str]) -> answers.Scorecard:
    """Present a card, with its filled boxes in this order."""
    return answers.Scorecard(
        boxes={box: card.boxes[box] for box in order if box in card.boxes},
        upper_subtotal=card.upper_subtotal,
        upper_bonus=card.upper_bonus,
        five_of_a_kind_bonus=card.five_of_a_kind_bonus,
        bonus=card.bonus,
        total=card.total,
        had_five_of_a_kind=card.had_five_of_a_kind,
    )


def present_event(event: Event) -> answers.Event:
    return answers.Event(
        seq=event.seq, type=event.type, at=event.at, seat=event.seat, by=event.by, data=event.data
    )


def _turn(game: Game, waiting_for: str | None) -> answers.Turn | None:
    if (turn := game.turn) is None:
        return None
    return answers.Turn(
        seat=turn.seat,
        round=turn.round,
        rolls_left=turn.rolls_left,
        dice=turn.dice,
        kept=turn.kept,
        actions=turn.actions,
        deadline=turn.deadline,
        waiting_for=waiting_for,
        options=game.options,
    )
