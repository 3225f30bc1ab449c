"""Limit how often one account can cause a notice to another.

The rule covers every notice that names a player, unless its recipient asked for it by taking
part, as with a turn. So a new kind of notice is limited until it is added to `ASKED_FOR`.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone

from accounts.news import News, Reason
from accounts.notices.models import Notice
from accounts.preferences import NoticeKind

# The most notices of one kind from one account to another, within each span of time.
LIMITS = {timedelta(hours=1): 3, timedelta(days=1): 10}

# Each of these needs the recipient to have taken a seat or sent a request.
ASKED_FOR = {
    NoticeKind.DECLINED,
    NoticeKind.GAME_STARTED,
    NoticeKind.YOUR_TURN,
    NoticeKind.TURN_REMINDER,
    NoticeKind.OPPONENT_LEFT,
    NoticeKind.GAME_ENDED,
    NoticeKind.FRIEND_ACCEPTED,
}

Key = tuple[UUID, UUID | None, str]  # The recipient, the sender and the kind.


def split(news: Sequence[News]) -> tuple[list[News], list[News]]:
    """Return the news that is within the limits, and the news that is over them.

    The caller must have locked the recipients, so that two writers cannot both use the last place.
    """
    now = timezone.now()
    sent = _sent_lately([each for each in news if _is_limited(each)], now)
    within, over = [], []
    for each in news:
        if not _is_limited(each):
            within.append(each)
        elif _has_room(sent[_key(each)], now):
            sent[_key(each)].append(now)
            within.append(each)
        else:
            over.append(each)
    return within, over


def _is_limited(news: News) -> bool:
    # A cancellation also goes to those who were only invited, and so asked for nothing.
    is_asked_for = news.kind in ASKED_FOR and news.reason != Reason.CANCELLED
    return news.player_id is not None and not is_asked_for


def _key(news: News | Notice) -> Key:
    return news.account_id, news.player_id, news.kind


def _has_room(times: list[datetime], now: datetime) -> bool:
    return all(sum(at > now - span for at in times) < most for span, most in LIMITS.items())


def _sent_lately(news: list[News], now: datetime) -> defaultdict[Key, list[datetime]]:
    """Return the times of the earlier notices that count against this news.

    Notices about a game that the recipient went on to play do not count. They were welcome, and
    two friends must be told of every rematch.
    """
    sent = defaultdict[Key, list[datetime]](list)
    if not news:
        return sent
    lately = Notice.objects.filter(
        account__in={each.account_id for each in news}, at__gt=now - max(LIMITS)
    )
    earlier = list(
        lately.filter(
            player__in={each.player_id for each in news}, kind__in={each.kind for each in news}
        )
    )
    in_play = lately.filter(
        game_id__in={notice.game_id for notice in earlier}, kind__in=ASKED_FOR
    ).exclude(reason=Reason.CANCELLED)
    played = set(in_play.values_list("account_id", "game_id"))
    for notice in earlier:
        if (notice.account_id, notice.game_id) not in played:
            sent[_key(notice)].append(notice.at)
    return sent
