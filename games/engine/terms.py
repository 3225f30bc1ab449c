"""The game's enums. Their values are stored in events, so they must never change."""

from enum import StrEnum


class Status(StrEnum):
    WAITING = "waiting"
    ACTIVE = "active"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class Visibility(StrEnum):
    PUBLIC = "public"
    PRIVATE = "private"


class SeatKind(StrEnum):
    ACCOUNT = "account"
    LOCAL = "local"
    OPEN = "open"
    BOT = "bot"


class BotLevel(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    PERFECT = "perfect"


class By(StrEnum):
    PLAYER = "player"
    BOT = "bot"
    SYSTEM = "system"


class Action(StrEnum):
    KEEP = "keep"
    ROLL = "roll"
    SCORE = "score"


class ResignReason(StrEnum):
    RESIGNED = "resigned"
    TIMEOUTS = "timeouts"
    IDLE = "idle"
    ACCOUNT_DELETED = "account_deleted"
    BANNED = "banned"
    CONTEST_CLOSED = "contest_closed"


class FinishReason(StrEnum):
    COMPLETED = "completed"
    CLAIMED = "claimed"


class AbandonReason(StrEnum):
    CREATOR_LEFT = "creator_left"
    NEVER_STARTED = "never_started"
    ALL_RESIGNED = "all_resigned"
    DECLINED = "declined"
    CANCELLED = "cancelled"
    CONTEST_CLOSED = "contest_closed"
