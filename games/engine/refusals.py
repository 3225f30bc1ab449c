"""The errors with which the engine refuses a command. A refused command changes nothing.

Each has its `detail` in English, and the same as a `message`, which can be translated.
"""

from enum import StrEnum

from games.rules.messages import Text, english


class Reason(StrEnum):
    NOT_A_PLAYER = "not_a_player"
    NOT_CREATOR = "not_creator"
    GAME_NOT_ACTIVE = "game_not_active"
    GAME_NOT_WAITING = "game_not_waiting"
    GAME_NOT_OVER = "game_not_over"
    GAME_FULL = "game_full"
    ALREADY_JOINED = "already_joined"
    ALREADY_DECLINED = "already_declined"
    NO_REMATCH = "no_rematch"
    NOT_YOUR_TURN = "not_your_turn"
    MUST_ROLL_FIRST = "must_roll_first"
    NO_ROLLS_LEFT = "no_rolls_left"
    NOTHING_TO_ROLL = "nothing_to_roll"
    NOTHING_TO_RESIGN = "nothing_to_resign"
    NOTHING_TO_CLAIM = "nothing_to_claim"
    TOO_MANY_KEEPS = "too_many_keeps"
    TOO_MANY_JOINS = "too_many_joins"
    CATEGORY_FILLED = "category_filled"
    CATEGORY_NOT_ALLOWED = "category_not_allowed"


class Refusal(Exception):
    """The command is not allowed in the game's current state."""

    def __init__(self, reason: Reason, detail: Text) -> None:
        self.message, self.detail = detail, english(detail)
        super().__init__(self.detail)
        self.reason = reason


class InvalidCommand(Exception):
    """The command could never be allowed in this game, because of one of its fields."""

    def __init__(self, field: str, detail: Text) -> None:
        self.message, self.detail = detail, english(detail)
        super().__init__(self.detail)
        self.field = field
