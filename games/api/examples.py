"""An example game for the schema. The real engine plays it, so the examples stay accurate."""

from uuid import UUID

from accounts.api.answers import EXAMPLE_PLAYER, EXAMPLE_TIME
from games.api.presenter import Presenter
from games.engine.commands import Create, Roll
from games.engine.decide import create, decide
from games.engine.decision import Context
from games.engine.events import SeatPlan
from games.engine.terms import SeatKind
from games.store.snapshots import Person, Stored

_ME = EXAMPLE_PLAYER.id
_context = Context(now=EXAMPLE_TIME, secret=bytes(range(32)), account_id=_ME)
_created = create(
    Create(
        game_id=UUID("3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64"),
        creator_id=_ME,
        ruleset="lucky_dice",
        seats=(SeatPlan(kind=SeatKind.ACCOUNT, initials="AL", account_id=_ME),),
    ),
    _context,
)
_rolled = decide(_created.game, Roll(), _context)
_presenter = Presenter(
    Stored(
        game=_rolled.game,
        secret=_context.secret,
        share_code="5e0c7a91d3b2f468",
        people={_ME: Person(EXAMPLE_PLAYER.username, is_guest=False)},
    ),
    _ME,
)

NEW_GAME = _presenter.game(_created.game)
GAME = _presenter.game()
FRAME = _presenter.frame(_rolled.events[0], _rolled.game)
RECORD = _presenter.record(_created.events + _rolled.events)
