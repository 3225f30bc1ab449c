"""The export of all the data that is held on an account, for its owner, for staff or for a key."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any
from uuid import UUID

from django.http import StreamingHttpResponse
from django.utils.translation import gettext as _
from more_itertools import chunked
from msgspec import UNSET, Struct, UnsetType, defstruct
from rest_framework.request import Request

from accounts.api import answers as accounts
from accounts.authentication import caller, require_not_staff, staff_or_key
from accounts.models import Account
from accounts.personal_data import (
    FOR_KEYS,
    FOR_STAFF,
    SECTIONS,
    Section,
    exports,
    exports_to_keys,
    exports_to_staff,
)
from accounts.privacy import Viewer, reveal
from accounts.tokens import Caller
from config.api.media import encode
from config.api.paging import newest_first
from config.api.problems import not_found
from config.api.schema import operation
from config.api.scopes import KeyCaller, KeyScope
from config.api.throttling import limit
from config.api.views import View
from games.api import answers, examples
from games.api.base import find_player
from games.api.presenter import Presenter
from games.projections import listing
from games.rules.document import MAY_BE_ABSENT
from games.services import metadata
from games.services.access import is_still_sealed
from games.store import history, snapshots

GAMES_PER_CHUNK = 20


@exports("games", answers.Record)
def _games(me: Caller) -> Iterator[answers.Record]:
    for stored in _games_of(me.pk):
        yield Presenter(stored, me.pk).record(history.events(stored.game))


@exports_to_staff("games")
def _games_for_staff(player: Caller) -> Iterator[answers.Record]:
    """Present the games as to a spectator, who gets no share code, and skip any still sealed."""
    for stored in _games_of(player.pk):
        if not is_still_sealed(stored.game):
            yield Presenter(stored, None).record(history.events(stored.game))


def _games_of(account_id: UUID) -> Iterator[snapshots.Stored]:
    theirs = listing.playable().filter(listing.seated(account_id)).values_list("id", flat=True)
    before = None
    while page := snapshots.load_many(newest_first(theirs, before)[:GAMES_PER_CHUNK]):
        yield from page
        before = (page[-1].game.created_at, page[-1].game.id)


class GameMetadata(Struct):
    """What keys have stored about one of the player's games."""

    game_id: UUID
    metadata: dict[str, Any]


@exports_to_keys("game_metadata", GameMetadata)
def _game_metadata(player: Caller) -> Iterator[GameMetadata]:
    game_ids = list(metadata.about(player.pk).values_list("game_id", flat=True))
    for batch in chunked(game_ids, GAMES_PER_CHUNK):
        found = metadata.of_games(batch)
        yield from (GameMetadata(*each) for each in found.items())


class MyData(Struct):
    """All the data that is held on your account.

    `games` are newest first. Stats, ratings and insights are all derived from them. The
    lists that are not required are only in a key's export.
    """

    account: accounts.Account
    devices: list[accounts.Device]
    games: list[answers.Record]


_WithEverySection = defstruct(
    "MyData",
    [
        *((name, list[row], []) for name, (row, _rows) in SECTIONS.items()),  # type: ignore[valid-type]
        *(
            (name, Annotated[list[row] | UnsetType, MAY_BE_ABSENT], UNSET)  # type: ignore[valid-type]
            for name, (row, _rows) in FOR_KEYS.items()
        ),
    ],
    bases=(MyData,),
    namespace={"__doc__": MyData.__doc__},
)


_EXAMPLE = _WithEverySection(accounts.EXAMPLE_ACCOUNT, [accounts.EXAMPLE_DEVICE], [examples.RECORD])


class MyDataView(View):
    throttle_classes = [limit("export", per_account=True, on="GET")]

    @operation(
        "export_my_data",
        "Download all that is held on my account",
        answer=_WithEverySection,
        example=_EXAMPLE,
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        me = caller(request)
        return _download(_chunks(Account.objects.get(id=me.pk), me, SECTIONS))


class PlayerDataView(View):
    scopes = {"GET": [KeyScope.PLAYERS]}
    throttle_classes = [limit("export", per_account=True, on="GET")]

    @operation(
        "export_player_data",
        "Download all that is held on a player's account (staff and keys)",
        answer=_WithEverySection,
        example=_EXAMPLE,
        errors={403: ["not_staff"]},
    )
    def get(self, request: Request, username: str) -> StreamingHttpResponse:
        """This is the player's `/me/export`, whether or not they are banned.

        It leaves out the games of contests that have not closed, share codes, and the reports that
        the player sent. A key also gets their external id, their metadata and their games'
        metadata. It cannot export a member of staff.
        """
        asker = staff_or_key(request, KeyScope.PLAYERS)
        found = Account.objects.filter(id__in=[find_player(request, username)], deleted_at=None)
        if not (player := found.first()):
            raise not_found(_("No player has this name or id."))
        if isinstance(asker, KeyCaller):
            require_not_staff(player)
            return export_for_staff(player, FOR_KEYS)
        return export_for_staff(player)


def export_for_staff(
    player: Account, added: Mapping[str, Section] | None = None
) -> StreamingHttpResponse:
    no_token = UUID(int=0)
    as_player = Caller(no_token, player.id, str(player), player.is_guest, player.is_staff)
    sections = {
        name: Section(row, FOR_STAFF.get(name, rows)) for name, (row, rows) in SECTIONS.items()
    }
    return _download(_chunks(player, as_player, {**sections, **(added or {})}))


def _download(chunks: Iterator[bytes]) -> StreamingHttpResponse:
    headers = {
        "Content-Disposition": 'attachment; filename="rollbook-account.json"',
        "Cache-Control": "no-store",
    }
    return StreamingHttpResponse(chunks, content_type="application/json", headers=headers)


def _chunks(account: Account, me: Caller, sections: Mapping[str, Section]) -> Iterator[bytes]:
    yield b'{"account":' + encode(accounts.Account.of(account))
    for name, section in sections.items():
        yield b",%b:[" % encode(name)
        for number, row in enumerate(_revealed(section.rows(me), Viewer(me.pk))):
            yield (b"," if number else b"") + encode(row)
        yield b"]"
    yield b"}"


def _revealed(rows: Iterable[object], viewer: Viewer) -> Iterator[object]:
    for some in chunked(rows, GAMES_PER_CHUNK):
        reveal(some, viewer)
        yield from some
