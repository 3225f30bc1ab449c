"""The allowed values of the preferences on `/me`."""

from enum import StrEnum


class Invitations(StrEnum):
    """Who may invite the account to a game."""

    ANYONE = "anyone"
    FRIENDS = "friends"


class ProfileVisibility(StrEnum):
    """Who may see the account's names and stats."""

    PUBLIC = "public"
    FRIENDS = "friends"
    PRIVATE = "private"


class NoticeKind(StrEnum):
    INVITED = "invited"
    DECLINED = "declined"
    GAME_STARTED = "game_started"
    YOUR_TURN = "your_turn"
    GAME_ENDED = "game_ended"
    FRIEND_REQUEST = "friend_request"
    FRIEND_ACCEPTED = "friend_accepted"
    CONTEST_STARTED = "contest_started"
    CONTEST_ENDED = "contest_ended"
    OPPONENT_LEFT = "opponent_left"
    MATCH_READY = "match_ready"
    MATCH_NEEDS_ADMIN = "match_needs_admin"
    TURN_REMINDER = "turn_reminder"
    PHRASE = "phrase"  # Only for `muted`. No notice has this kind.
