"""Sum up the results of each person on an account's finished sheets."""

from collections import defaultdict
from typing import NamedTuple
from uuid import UUID

from django.db import connection

from accounts.api.answers import Player
from accounts.names import person_key
from accounts.privacy import Place, Viewer
from games.sheets import reading
from games.sheets.engine.state import SheetStatus


class SheetStats(Place):
    """One person's results in one ruleset. A win is first place among two or more players."""

    ruleset: str
    name: str
    account: Player | None
    games: int
    wins: int
    average: float
    best: int

    def shows(self, player: Player, viewer: Viewer) -> bool:
        return True  # These figures come from the viewer's own sheets.


class _Group(NamedTuple):
    """The results under one exact name and link."""

    ruleset: str
    name: str
    account_id: UUID | None
    username: str | None
    games: int
    wins: int
    points: int
    best: int


# A player whose name was erased is nobody in particular, and is left out.
_GROUPS = """
    SELECT ruleset, coalesce(nullif(name, ''), username), account_id, username, count(*),
        count(*) FILTER (WHERE cardinality(totals) > 1 AND totals[number] >= ALL(totals)),
        sum(totals[number]), max(totals[number])
    FROM sheets_sheet sheet JOIN sheets_player ON sheet_id = sheet.id
    LEFT JOIN accounts_account account ON account.id = account_id
    WHERE sheet.id IN ({sheets}) AND (name <> '' OR account_id IS NOT NULL)
    GROUP BY 1, 2, 3, 4 ORDER BY max(played_at) DESC
"""


def of_account(account_id: UUID, ruleset: str | None = None) -> list[SheetStats]:
    """List each person under their latest name, those with the most games first.

    A linked player is their account, whatever the sheet calls them. A name with no link joins the
    account that goes by that name on the other sheets, if there is exactly one.
    """
    sheets = reading.mine(account_id).filter(status=SheetStatus.FINISHED)
    sql, params = sheets.values("id").query.sql_with_params()
    with connection.cursor() as cursor:
        cursor.execute(_GROUPS.format(sheets=sql), params)
        groups = list(map(_Group._make, cursor.fetchall()))
    accounts_named = defaultdict[str, set[UUID]](set)
    for group in groups:
        if group.account_id:
            accounts_named[person_key(group.name)].add(group.account_id)
    people = defaultdict[tuple[str, UUID | str], list[_Group]](list)
    for group in groups:
        key = person_key(group.name)
        namesake = next(iter(accounts_named[key])) if len(accounts_named[key]) == 1 else None
        if ruleset in (None, group.ruleset):
            people[group.ruleset, group.account_id or namesake or key].append(group)
    rows = map(_sum_up, people.values())
    return sorted(rows, key=lambda row: (-row.games, person_key(row.name), row.ruleset))


def _sum_up(groups: list[_Group]) -> SheetStats:
    games = sum(each.games for each in groups)
    linked = (Player(each.account_id, each.username) for each in groups if each.account_id)
    return SheetStats(
        ruleset=groups[0].ruleset,
        name=groups[0].name,
        account=next(linked, None),
        games=games,
        wins=sum(each.wins for each in groups),
        average=round(sum(each.points for each in groups) / games, 2),
        best=max(each.best for each in groups),
    )
