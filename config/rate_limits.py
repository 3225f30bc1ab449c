"""The default rate limits, and the parser for a host's changes to them."""

import re

from config import formats

# Each is (requests allowed, window in seconds).
DEFAULTS = {
    "sign_in": (30, 300),
    "sign_up": (30, 3600),
    "key_write": (120, 60),
    "guest": (120, 3600),
    "password_reset": (20, 3600),
    "verification": (20, 3600),
    "new_game": (300, 3600),
    "join": (300, 3600),
    "invitation": (100, 3600),
    "friend_request": (100, 3600),
    "search": (120, 60),
    "qr_code": (60, 60),
    "phrase": (10, 60),
    "ticket": (120, 60),
    "contest": (20, 86400),
    "new_sheet": (300, 3600),
    "import": (10, 86400),
    "import_preview": (60, 3600),
    "advice": (600, 60),
    "chances": (240, 60),
    "insights": (240, 60),
    "replay": (240, 60),
    "export": (120, 3600),
    "report": (20, 3600),
    "ruleset": (240, 60),
    "club": (10, 86400),
    "club_change": (1200, 3600),
    "result_batch": (120, 3600),
    "bracket": (20, 86400),
    "table_build": (20, 3600),
    "webhook_write": (12, 60),
}
MAX_REQUESTS = 10_000_000
MAX_SECONDS = 30 * 86400

_CHANGE = re.compile(r"([\w-]+)\s*=\s*([0-9]{1,12})(?:\s*/\s*([0-9]{1,12})\s*s?)?(?:[,\s]+|$)")


def parse(text: str) -> dict[str, tuple[int, int]] | None:
    """Read `on`, `off` or changes such as `guest=10/3600`. Return the changes, or None for off."""
    if "=" not in text:
        try:
            return {} if formats.switch(text) else None
        except ValueError:
            raise ValueError("must be on, off, or limits like guest=10/3600,sign_in=5/60") from None
    changes: dict[str, tuple[int, int]] = {}
    rest = text.lower()
    while rest:
        if not (match := _CHANGE.match(rest)):
            item = rest.partition(",")[0]
            raise ValueError(f"has {item!r}: write NAME=REQUESTS/SECONDS, as in guest=10/3600")
        name, rest = match[1], rest[match.end() :]
        if name not in DEFAULTS:
            raise ValueError(f"has no limit {name!r}: choose from {', '.join(sorted(DEFAULTS))}")
        if name in changes:
            raise ValueError(f"sets {name} twice")
        most, seconds = changes[name] = int(match[2]), int(match[3] or DEFAULTS[name][1])
        if not (1 <= most <= MAX_REQUESTS and 1 <= seconds <= MAX_SECONDS):
            raise ValueError(
                f"must give {name} 1 to {MAX_REQUESTS} requests in 1 to {MAX_SECONDS} seconds"
            )
    return changes
