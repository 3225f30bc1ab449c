"""The sums of public games, for each period, ruleset and dice mode."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any

from games.projections.periods import DAWN, DUSK, Period
from games.projections.queries.selection import Selection
from games.projections.statements import execute
from games.projections.sums import Sums, add_up

Group = tuple[date, str, bool]  # a period's start, a ruleset and a dice mode

FIRST: Group = (DAWN, "", False)

_GROUPS = """
    SELECT {start}, ruleset, loaded_dice, string_agg(sums, ' '), {figure} FROM {table}
    WHERE {where}
    AND ({start}, ruleset, loaded_dice) > (%(after_day)s, %(after_ruleset)s, %(after_dice)s)
    GROUP BY 1, 2, 3 ORDER BY 1, 2, 3 LIMIT %(limit)s
"""
# Whole periods where they fit, and days at either end.
_COVER = """(
    period = %(unit)s AND start >= %(whole_since)s AND start < %(whole_until)s
    OR period = 'day' AND start >= %(since)s AND start < %(whole_since)s
    OR period = 'day' AND start >= %(whole_until)s AND start < %(until)s
)"""
_PLAYERS = f"""
    SELECT count(DISTINCT account_id) FROM games_standing
    WHERE ruleset = %(ruleset)s AND loaded_dice = %(loaded_dice)s AND public_games > 0 AND {_COVER}
"""


@dataclass(frozen=True)
class Summary:
    selection: Selection
    by: Period
    start: date
    ruleset: str
    loaded_dice: bool
    sums: Sums
    known_players: int | None

    def players(self) -> int:
        """Those of several tallies have to be counted, since a player can be in each."""
        if self.known_players is not None:
            return self.known_players
        own = replace(
            self.selection,
            ruleset=self.ruleset,
            loaded_dice=self.loaded_dice,
            since=max(self.selection.since, self.start),
            until=min(self.selection.until, self.by.after(self.start)),
        )
        return int(execute(_PLAYERS, _cover(own, self.by))[0][0])


def summaries(selection: Selection, by: Period, after: Group, limit: int) -> list[Summary]:
    page = dict(zip(("after_day", "after_ruleset", "after_dice"), after, strict=True), limit=limit)
    read = _from_cards if selection.account_id else _from_tallies
    return read(selection, by, _cover(selection, by) | page)


def _from_tallies(selection: Selection, by: Period, params: dict[str, Any]) -> list[Summary]:
    sql = _GROUPS.format(
        start=_start(by, "start::timestamp"),
        figure="CASE count(*) WHEN 1 THEN min(players) END",
        table="games_tally",
        where=f"{_COVER} AND {selection.variants}",
    )
    return [
        Summary(selection, by, start, ruleset, loaded_dice, add_up(texts.split()), players)
        for start, ruleset, loaded_dice, texts, players in execute(sql, params)
    ]


def _from_cards(selection: Selection, by: Period, params: dict[str, Any]) -> list[Summary]:
    sql = _GROUPS.format(
        start=_start(by, "ended_at AT TIME ZONE 'UTC'"),
        figure="count(*) FILTER (WHERE status = 'finished')",
        table="games_scorecard",
        where=f"counted AND {selection.cards}",
    )
    found = []
    for start, ruleset, loaded_dice, texts, finished in execute(sql, params):
        sums = add_up(texts.split())
        # Sums count a game on its first card, which may have been another player's.
        sums.finished, sums.abandoned = finished, sums.cards - finished
        found.append(Summary(selection, by, start, ruleset, loaded_dice, sums, 1))
    return found


def _start(by: Period, moment: str) -> str:
    return f"'{DAWN}'::date" if by is Period.ALL else f"date_trunc('{by}', {moment})::date"


def _cover(selection: Selection, by: Period) -> dict[str, Any]:
    since, until = selection.since, selection.until
    unit = Period.MONTH if by is Period.ALL and (since, until) != (DAWN, DUSK) else by
    if unit is Period.ALL:
        whole_since, whole_until = since, until
    else:
        whole_since = min(unit.after(since - timedelta(days=1)), until)
        whole_until = max(unit.start(until), whole_since)
    return selection.params | {"unit": unit, "whole_since": whole_since, "whole_until": whole_until}
