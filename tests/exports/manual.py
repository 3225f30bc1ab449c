"""What docs/analytics.md promises."""

import re
from pathlib import Path

TEXT = (Path(__file__).parents[2] / "docs/analytics.md").read_text()
QUESTIONS = re.findall(r"```sql\n(.*?)```", TEXT, re.DOTALL)
FILES = [
    "games",
    "scorecards",
    "turns",
    "rolls",
    "events",
    "reviews",
    "decisions",
    "ratings",
    "games_under_way",
    "players",
    "rulesets",
]


def columns(name):
    if name in ("players", "rulesets", "games_under_way"):
        return _listed(name)
    tables = ["Every row", *(["Every seat"] if name not in ("games", "events") else []), name]
    return [column for table in tables for column in _listed(table)]


def _listed(table):
    rows = TEXT.partition(f"| {table} | |\n")[2].partition("\n\n")[0].splitlines()
    return [column for row in rows for column in re.findall(r"`(\w+)`", row.split("|")[1])]
