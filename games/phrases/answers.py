from datetime import datetime
from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import Struct

from accounts.api.answers import EXAMPLE_TIME
from games.phrases import models
from games.phrases.catalog import PHRASES


class Phrase(Struct):
    """Something that a player can say."""

    id: str
    text: str


class SentPhrase(Struct):
    """A phrase that the player in `seat` sent. Show its `text`, since the list may grow."""

    id: str
    game_id: UUID
    seat: int
    phrase: str
    text: str
    at: datetime

    @classmethod
    def of(cls, sent: models.SentPhrase) -> "SentPhrase":
        return cls(
            str(sent.pk), sent.game_id, sent.seat, sent.phrase, _(PHRASES[sent.phrase]), sent.at
        )


EXAMPLE_PHRASE = Phrase("well_played", PHRASES["well_played"])
EXAMPLE_SENT = SentPhrase(
    id="815",
    game_id=UUID("3f6b1c9e-2d47-4a80-b5e3-7c0a9d18f642"),
    seat=2,
    phrase=EXAMPLE_PHRASE.id,
    text=EXAMPLE_PHRASE.text,
    at=EXAMPLE_TIME,
)
