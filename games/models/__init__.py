"""The models, without business logic.

The permanent data is in `log`, and every projection can be rebuilt from it.
"""

from games.models.aggregates import Band, BoardEntry, Career, Scorecard, Tally
from games.models.decisions import CardDecisions, Insight
from games.models.disclosures import Disclosure
from games.models.exclusions import Exclusion
from games.models.game import Game
from games.models.interruptions import RestoredGame, Stall, Uptime
from games.models.log import Event, GameKeys, Outbox
from games.models.metadata import GameMetadata
from games.models.queues import Delivery
from games.models.reviews import CardReview, DueReview
from games.models.runs import LastCount, ProjectionVersion, Recomputation

__all__ = [
    "Band",
    "BoardEntry",
    "CardDecisions",
    "CardReview",
    "Career",
    "Delivery",
    "Disclosure",
    "DueReview",
    "Event",
    "Exclusion",
    "Game",
    "GameKeys",
    "GameMetadata",
    "Insight",
    "LastCount",
    "Outbox",
    "ProjectionVersion",
    "Recomputation",
    "RestoredGame",
    "Scorecard",
    "Stall",
    "Tally",
    "Uptime",
]
