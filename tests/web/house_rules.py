"""House rules for the browser tests. The cards are short, so that their tables build at once."""

from tests.api_client import ok

MARKUP = "<img src=x> & <b>Co"
# Every object in JavaScript has a `constructor`, so a page could take this box for a filled one.
SHORT = {
    "rolls_per_turn": 5,
    "order": "down",
    "boxes": [{"id": "constructor", "adds": "all"}],
}


def save(api, rules=SHORT, name="Kitchen table", **fields):
    return ok(api.post("/rulesets", {"name": name, "rules": rules, **fields}), 201)


def save_widest(api):
    """Save the fullest card, with the longest words that are allowed."""
    rules = {
        "rolls_per_turn": 1,
        "order": "up",
        "colors": ["black", "red", "green", "blue", "yellow", "purple"],
        "upper_bonus": [{"threshold": 50 + n, "points": 100 + n} for n in range(5)],
        "boxes": [{"id": f"box_{n}", "points": 500, "adds": "all"} for n in range(10)],
    }
    labels = {f"box_{n}": {"label": f"{'W' * 29}{n}", "short": f"{'W' * 5}{n}"} for n in range(10)}
    return save(api, rules, "W" * 40, description="W" * 500, labels=labels)
