from collections.abc import Sequence

from accounts import contact, news
from accounts.news import News
from games.engine.milestones import Milestone
from games.models import Delivery
from games.notifications import reminders
from games.notifications.moments import Moment
from games.services import reading
from games.services.following import follow


@follow(
    "notices",
    Milestone.INVITED,
    Milestone.DECLINED,
    Milestone.STARTED,
    Milestone.RESIGNED,
    Milestone.TURN,
    Milestone.ENDED_TOGETHER,
)
def write_notices(batch: Sequence[Delivery]) -> None:
    # Read the events before the games, so that each game's state includes all of those events.
    around = reading.events_around([(each.game_id, each.version) for each in batch])
    games = {each.game.id: each.game for each in reading.load_many({d.game_id for d in batch})}
    told, unless_blocked = [], []
    for delivery, events in zip(batch, around, strict=True):
        game = games[delivery.game_id]
        for each in Moment(Milestone(delivery.milestone), delivery.version, game, events).news():
            told.append(each)
            # A block does not stop a game that has started, so it does not stop that game's notices
            # either.
            if not game.started_at or each.player_id not in game.account_ids:
                unless_blocked.append(each)
    blocked = _across_a_block(unless_blocked)
    news.tell([each for each in told if each not in blocked])


@follow("slow_clocks", Milestone.STARTED_SLOW)
def watch_slow_clocks(batch: Sequence[Delivery]) -> None:
    reminders.watch(each.game_id for each in batch)


def _across_a_block(told: list[News]) -> set[News]:
    if not told:
        return set()
    players = {each.player_id for each in told if each.player_id}
    apart = contact.kept_apart({each.account_id for each in told}, players)
    return {each for each in told if each.player_id in apart[each.account_id]}
