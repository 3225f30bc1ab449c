"""The phrases on one client's stream of a game."""

from dataclasses import dataclass, field
from functools import partial
from uuid import UUID

from django.utils.translation import get_language, override

from config.live import hub, sse
from config.live.feeds import LiveFeed, Update
from config.sql import drop_dead_connection
from games.phrases import answers, services
from games.phrases.models import SentPhrase


@dataclass
class Feed(LiveFeed):
    game_id: UUID
    viewer: UUID | None
    after: int
    language: str | None = field(default_factory=get_language)  # that of the request

    @classmethod
    def from_now(cls, game_id: UUID, viewer: UUID | None) -> "Feed":
        latest = services.in_game(game_id).order_by("id").values_list("id", flat=True).last()
        return cls(game_id, viewer, latest or 0)

    def channel(self) -> str:
        return services.channel(self.game_id)

    async def read(self, watch: hub.Watch) -> Update:
        phrases = await watch.read(self.after, partial(_read, self.game_id, self.after))
        if not phrases:
            return Update()
        # Ask each time, so that a block or `muted` takes effect on a stream that is already open.
        senders = {each.account_id for each in phrases}
        key = self.viewer, frozenset(senders)
        silenced = await watch.read(key, partial(_silenced, self.viewer, senders))
        self.after = phrases[-1].pk
        with override(self.language):
            heard = [
                answers.SentPhrase.of(each) for each in phrases if each.account_id not in silenced
            ]
        return Update(b"".join(sse.named_message("phrase", each) for each in heard))


def _read(game_id: UUID, after: int) -> list[SentPhrase]:
    drop_dead_connection()
    return list(services.in_game(game_id).filter(id__gt=after).order_by("id"))


def _silenced(viewer: UUID | None, senders: set[UUID]) -> set[UUID]:
    drop_dead_connection()
    return services.silenced(viewer, senders)
