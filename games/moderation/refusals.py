class Refused(Exception):
    """A moderation action was refused, and nothing was changed.

    `field` names the invalid input. Without one, the action conflicts with the current state.
    """

    def __init__(self, code: str, detail: str, field: str | None = None) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.field = field
