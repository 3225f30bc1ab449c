"""The export of all the data that is held on the caller's account."""

from collections.abc import Iterator

from django.http import StreamingHttpResponse
from msgspec import Struct, defstruct
from rest_framework.request import Request

from accounts.api import answers as accounts
from accounts.authentication import caller
from accounts.models import Account
from accounts.personal_data import SECTIONS, exports
from accounts.tokens import Caller
from config.api.media import encode
from config.api.paging import newest_first
from config.api.schema import operation
from config.api.throttling import limit
from config.api.views import View
from games.api import answers, examples
from games.api.presenter import Presenter
from games.projections import listing
from games.store import history, snapshots

GAMES_PER_CHUNK = 20


@exports("games", answers.Record)
def _games(me: Caller) -> Iterator[answers.Record]:
    mine = listing.playable().filter(listing.seated(me.pk)).values_list("id", flat=True)
    before = None
    while page := snapshots.load_many(newest_first(mine, before)[:GAMES_PER_CHUNK]):
        yield from (Presenter(s, me.pk).record(history.events(s.game)) for s in page)
        before = (page[-1].game.created_at, page[-1].game.id)


class MyData(Struct):
    """All the data that is held on your account.

    `games` are newest first. Stats, ratings and insights are all derived from them.
    """

    account: accounts.Account
    devices: list[accounts.Device]
    games: list[answers.Record]


_WithEverySection = defstruct(
    "MyData",
    [(name, list[row], []) for name, (row, _) in SECTIONS.items()],  # type: ignore[valid-type]
    bases=(MyData,),
    namespace={"__doc__": MyData.__doc__},
)


class MyDataView(View):
    throttle_classes = [limit("export", per_account=True, on="GET")]

    @operation(
        "export_my_data",
        "Download all that is held on my account",
        answer=_WithEverySection,
        example=_WithEverySection(
            accounts.EXAMPLE_ACCOUNT, [accounts.EXAMPLE_DEVICE], [examples.RECORD]
        ),
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        me = caller(request)
        headers = {
            "Content-Disposition": 'attachment; filename="rollbook-account.json"',
            "Cache-Control": "no-store",
        }
        chunks = _chunks(accounts.Account.of(Account.objects.get(id=me.pk)), me)
        return StreamingHttpResponse(chunks, content_type="application/json", headers=headers)


def _chunks(account: accounts.Account, me: Caller) -> Iterator[bytes]:
    yield b'{"account":' + encode(account)
    for name, section in SECTIONS.items():
        yield b",%b:[" % encode(name)
        for number, row in enumerate(section.rows(me)):
            yield (b"," if number else b"") + encode(row)
        yield b"]"
    yield b"}"
