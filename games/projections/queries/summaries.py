"""Add up the selected games, for each period, ruleset and dice mode."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import reduce
from operator import or_
from typing import Any

from games.projections.periods import DAWN, DUSK, Period
from games.projections.queries.selection import Selection
from games.projections.statements import execute
from games.projections.sums import Sums, add_up

Group = tuple[date, str, bool]  # a period's start, a ruleset and a dice mode

FIRST: Group = (DAWN, "", False)

_LONGEST_FIRST = [Period.MONTH, Period.WEEK, Period.DAY]
_GROUPS = """
    SELECT {start}, ruleset, loaded_dice, string_agg(sums, ' '), {figure} FROM {table}
    WHERE {where}
    AND ({start}, ruleset, loaded_dice) > (%(after_day)s, %(after_ruleset)s, %(after_dice)s)
    GROUP BY 1, 2, 3 ORDER BY 1, 2, 3 LIMIT %(limit)s
"""
# A career holds the sums of all a player's cards. So if most of them are selected, it is less work
# to take the others away from it.
_OF_CAREERS = """
    WITH sides AS (
        SELECT ruleset, loaded_dice, {cards} AS is_selected, string_agg(sums, ' ') AS sums,
            count(*) AS cards, count(*) FILTER (WHERE status = 'finished') AS finished
        FROM games_scorecard WHERE counted AND account_id = %(account_id)s AND {variants}
        GROUP BY 1, 2, 3
    )
    SELECT ruleset, loaded_dice, selected.finished,
        CASE WHEN others.cards >= selected.cards THEN selected.sums ELSE (
            SELECT sums FROM games_career WHERE (account_id, ruleset, loaded_dice)
                = (%(account_id)s, selected.ruleset, selected.loaded_dice)
        ) END AS added,
        CASE WHEN others.cards < selected.cards THEN others.sums ELSE '' END AS taken_away
    FROM (SELECT * FROM sides WHERE is_selected) selected
    LEFT JOIN (SELECT * FROM sides WHERE NOT is_selected) others USING (ruleset, loaded_dice)
    WHERE ({start}, ruleset, loaded_dice) > (%(after_day)s, %(after_ruleset)s, %(after_dice)s)
    ORDER BY 1, 2 LIMIT %(limit)s
"""
# Tallies hold public games only, so this adds each private card as if it were a tally. Its player
# is given by their bit, or by their id if they have no public game and so no bit.
_WITH_PRIVATE = """(
    SELECT start, ruleset, loaded_dice, sums, players FROM games_tally WHERE {tallies}
    UNION ALL
    SELECT (ended_at AT TIME ZONE 'UTC')::date, ruleset, loaded_dice, games_scorecard.sums,
        coalesce('#' || bit, '@' || account_id)
    FROM games_scorecard JOIN games_career USING (account_id, ruleset, loaded_dice)
    WHERE counted AND NOT public AND {private} AND {cards}
) tallies"""


@dataclass(frozen=True)
class Summary:
    start: date
    ruleset: str
    loaded_dice: bool
    sums: Sums
    players: int  # This is 0 unless it was asked for.


def summaries(
    selection: Selection, by: Period, after: Group, limit: int, *, count_players: bool = True
) -> list[Summary]:
    """Return a page of groups. On a large site, counting their players is most of the work."""
    page = dict(zip(("after_day", "after_ruleset", "after_dice"), after, strict=True), limit=limit)
    params = selection.params | page
    if not selection.account_id:
        return _from_tallies(selection, by, params, count_players)
    if by is Period.ALL:
        return _from_careers(selection, params)
    return _from_cards(selection, by, params)


def _from_tallies(
    selection: Selection, by: Period, params: dict[str, Any], count_players: bool
) -> list[Summary]:
    if by is not Period.ALL:
        periods = _LONGEST_FIRST[_LONGEST_FIRST.index(by) :]
    else:
        periods = [by] if (selection.since, selection.until) == (DAWN, DUSK) else _LONGEST_FIRST
    table, where = "games_tally", f"({_cover(selection.since, selection.until, *periods)})"
    if selection.private:
        private, cards = selection.private_games, selection.cards
        table, where = _WITH_PRIVATE.format(tallies=where, private=private, cards=cards), "true"
    sql = _GROUPS.format(
        start=_start(by, "start::timestamp"),
        figure="string_agg(players, ' ')" if count_players else "''",
        table=table,
        where=f"{where} AND {selection.variants}",
    )
    return [
        Summary(start, ruleset, loaded_dice, add_up(sums.split()), _distinct(players.split()))
        for start, ruleset, loaded_dice, sums, players in execute(sql, params)
    ]


def _from_cards(selection: Selection, by: Period, params: dict[str, Any]) -> list[Summary]:
    sql = _GROUPS.format(
        start=_start(by, "ended_at AT TIME ZONE 'UTC'"),
        figure="count(*) FILTER (WHERE status = 'finished')",
        table="games_scorecard",
        where=f"counted AND {selection.cards}",
    )
    return [
        _of_player((start, ruleset, loaded_dice), add_up(texts.split()), finished)
        for start, ruleset, loaded_dice, texts, finished in execute(sql, params)
    ]


def _from_careers(selection: Selection, params: dict[str, Any]) -> list[Summary]:
    sql = _OF_CAREERS.format(
        start=_start(Period.ALL, ""), cards=selection.cards, variants=selection.variants
    )
    found = []
    for ruleset, loaded_dice, finished, added, taken_away in execute(sql, params):
        sums = add_up([*added.split(), (-add_up(taken_away.split())).encode()])
        found.append(_of_player((DAWN, ruleset, loaded_dice), sums, finished))
    return found


def _of_player(group: Group, sums: Sums, finished: int) -> Summary:
    # A game is counted only on its first card, which may be another player's, so count anew.
    sums.finished, sums.abandoned = finished, sums.cards - finished
    return Summary(*group, sums, players=1)


def _start(by: Period, moment: str) -> str:
    return f"'{DAWN}'::date" if by is Period.ALL else f"date_trunc('{by}', {moment})::date"


def _cover(since: date, until: date, period: Period, *shorter: Period) -> str:
    """Return an SQL condition for the tallies that cover a span of days exactly.

    It takes the longest periods where they fit, and shorter ones at either end.
    """
    if not shorter:
        return f"period = '{period}' AND start >= '{since}' AND start < '{until}'"
    first = min(period.after(since - timedelta(days=1)), until)
    last = max(period.start(until), first)
    pieces = [(since, first, shorter), (first, last, (period,)), (last, until, shorter)]
    return " OR ".join(_cover(a, b, *periods) for a, b, periods in pieces if a < b)


def _distinct(players: list[str]) -> int:
    """Count the distinct players.

    Each item is a bitmap in hex, or "#" and one player's bit, or "@" and one player's id.
    """
    unnumbered = {each for each in players if each[0] == "@"}
    bitmaps = (
        1 << int(each[1:]) if each[0] == "#" else int(each, 16) for each in {*players} - unnumbered
    )
    return reduce(or_, bitmaps, 0).bit_count() + len(unnumbered)
