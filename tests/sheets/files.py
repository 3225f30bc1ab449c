"""Files of old sheets, as people keep them."""

import io
import random
from datetime import date, timedelta

import openpyxl

from games.rules import RULESETS

CLASSIC = RULESETS["classic"]


def as_csv(rows, delimiter=",", encoding="utf-8"):
    return "".join(delimiter.join(map(str, row)) + "\r\n" for row in rows).encode(encoding)


def as_xlsx(**worksheets):
    book = openpyxl.Workbook(write_only=True)
    for title, rows in worksheets.items():
        worksheet = book.create_sheet(title)
        for row in rows:
            worksheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def many_games(games, players=4, seed=1):
    """The rows of this many full games of `classic`, each on a day of its own."""
    chance = random.Random(seed)
    possible = [sorted(points) for points in CLASSIC.possible_points.values()]
    yield ["Date", "Player", *(box.label for box in CLASSIC.categories)]
    for game in range(games):
        day = date(2025, 1, 1) - timedelta(days=game)
        for name in chance.sample(["Ann", "Jürgen", "Oma", "Zoë", "Bo", "Kim"], players):
            yield [day, name, *map(chance.choice, possible)]
