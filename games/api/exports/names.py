"""Add to an export the names that its caller may see. The SQL views have only public ones."""

from collections.abc import Iterator, Sequence

from accounts.api.answers import Player
from accounts.privacy import STRANGER, Viewer, reveal
from games.api.exports.formats import Row

_NAMING = ("username", "display_name", "hidden")


def with_names(
    chunks: Iterator[Sequence[Row]], columns: list[str], viewer: Viewer
) -> Iterator[Sequence[Row]]:
    if "username" not in columns or viewer == STRANGER:
        return chunks
    return (_named(rows, columns, viewer) for rows in chunks)


def _named(rows: Sequence[Row], columns: list[str], viewer: Viewer) -> Sequence[Row]:
    account, username = columns.index("account_id"), columns.index("username")
    unnamed = {row[account] for row in rows if row[account] and row[username] is None}
    players = {account_id: Player(account_id, None) for account_id in unnamed}
    reveal(players, viewer)

    def named(row: Row, player: Player) -> Row:
        cells = zip(columns, row, strict=True)
        return tuple(getattr(player, name) if name in _NAMING else cell for name, cell in cells)

    return [named(row, players[row[account]]) if row[account] in players else row for row in rows]
