"""The filters that stats and exports share."""

from dataclasses import dataclass
from datetime import date
from typing import Any
from uuid import UUID

from games.projections import rulesets
from games.projections.periods import DAWN, DUSK, midnight

_PLAYED_IN = """EXISTS (
    SELECT FROM games_outbox ended JOIN games_game game ON game.id = ended.game_id
    WHERE ended.position = games_scorecard.position AND player_ids @> ARRAY[%(private_of)s::uuid]
)"""
_NAMED = "position IN (SELECT position FROM games_outbox WHERE game_id = ANY(%(game_ids)s))"


@dataclass(frozen=True, kw_only=True)
class Selection:
    """A filter on games. They must have ended on or after `since`, and before `until`."""

    ruleset: str | None = None
    loaded_dice: bool | None = None
    account_id: UUID | None = None
    game_ids: list[UUID] | None = None
    since: date = DAWN
    until: date = DUSK
    private: bool = False  # whether to include private games
    private_of: UUID | None = None  # If set, only this account's private games are included.
    unlisted: bool = True  # whether to include unlisted house rules that `ruleset` does not name

    @property
    def params(self) -> dict[str, Any]:
        return vars(self) | {"since_at": midnight(self.since), "until_at": midnight(self.until)}

    @property
    def variants(self) -> str:
        """Return an SQL condition for any table that has a ruleset and a dice mode."""
        is_any = self.unlisted or self.ruleset
        known = rulesets.known_in_sql() if is_any else rulesets.known_in_sql(listed=True)
        return f"{known} AND {self._equal('ruleset', 'loaded_dice')}"

    @property
    def cards(self) -> str:
        """Return an SQL condition for the selected scorecards."""
        dated = "ended_at >= %(since_at)s AND ended_at < %(until_at)s"
        visible = f"(public OR {self.private_games})" if self.private else "public"
        named = _NAMED if self.game_ids else "true"
        return " AND ".join([visible, dated, named, self.variants, self._equal("account_id")])

    @property
    def private_games(self) -> str:
        """Return an SQL condition for the scorecards of private games that may be seen."""
        is_limited = self.private and self.private_of not in (None, self.account_id)
        return _PLAYED_IN if is_limited else str(self.private)

    def _equal(self, *names: str) -> str:
        given = [name for name in names if getattr(self, name) is not None]
        return " AND ".join(f"{name} = %({name})s" for name in given) or "true"
