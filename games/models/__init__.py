"""Tables only. What is permanent is in `log`, and all but `runs` can be rebuilt from it."""

from games.models.aggregates import Band, Career, Scorecard, Standing, Tally
from games.models.game import Game
from games.models.log import Event, GameKeys, Outbox
from games.models.reviews import CardReview, DueReview
from games.models.runs import LastCount, Recomputation

__all__ = [
    "Band",
    "CardReview",
    "Career",
    "DueReview",
    "Event",
    "Game",
    "GameKeys",
    "LastCount",
    "Outbox",
    "Recomputation",
    "Scorecard",
    "Standing",
    "Tally",
]
