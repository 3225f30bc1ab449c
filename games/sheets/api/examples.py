"""The examples in the schema, made by the engine and the presenter so that they cannot drift."""

from datetime import UTC, datetime
from uuid import UUID

from games.sheets import reading
from games.sheets.access import Access
from games.sheets.api import answers
from games.sheets.api.presenter import present, present_event
from games.sheets.engine.entries import Entry
from games.sheets.engine.events import BoxFilled, SheetCreated
from games.sheets.engine.evolve import fold
from games.sheets.engine.review import SheetDecision, SheetPlayerReview
from games.sheets.stats import SheetStats
from games.solver.grades import Grade
from games.solver.moves import ScoreMove

_ADA = UUID("7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815")
_AT = datetime(2026, 3, 1, 18, 30, tzinfo=UTC)
_DICE = (3, 3, 3, 5, 5)
_FILLED = BoxFilled(1, "threes", Entry(9, dice=_DICE))
_STORED = reading.Stored(
    id=UUID("b52e8a47-61d3-4f09-9c7e-0d4a3f6c1e28"),
    owner_id=_ADA,
    owner_username="ada",
    created_at=_AT,
    played_at=_AT,
    note="At the cabin",
    share_code="5f0c2a9e7b31d684",
    edit_code="c83b17e4a06f92d5",
    imported_as=None,
    players=(reading.Player(1, "", _ADA, "ada"), reading.Player(2, "Grandma", None, None)),
    state=fold([SheetCreated("classic", 2), _FILLED]),
)
_DECISION = SheetDecision(
    category="threes",
    round=1,
    dice=_DICE,
    rolls_left=0,
    move=ScoreMove("threes", 249.5),
    best=ScoreMove("full_house", 253.9),
    points_lost=4.4,
    grade=Grade.MISTAKE,
)

SHEET = present(_STORED, Access.OWN)
EVENT = present_event(reading.Event(2, _AT, _ADA, "ada", _FILLED))
FRAME = answers.SheetFrame(EVENT, SHEET)
REVIEW = answers.SheetReview(
    [
        SheetPlayerReview(
            number=1,
            name="ada",
            points_lost=4.4,
            turns_reviewed=1,
            turns_skipped=0,
            decisions=[_DECISION],
        )
    ]
)
STATS = SheetStats("classic", "Grandma", None, games=31, wins=14, average=226.45, best=389)
