"""Rules documents for tests and benchmarks."""

from games.rules.document import MAX_BOXES, MAX_POINTS, MAX_ROLLS, Color
from games.rules.interpreter import interpret
from games.rules.parsing import InvalidRules, parse_rules

FIVE_ALIKE = {"id": "five_of_a_kind", "needs": [{"sets": [5]}], "points": 50}
CHANCE = {"id": "chance", "adds": "all"}
STRAIGHT = {"id": "large_straight", "needs": [{"run": 5}], "points": 40}

# It has the most card states: ten boxes, a bonus that any of them can unlock, and tiers that keep
# nearly every upper subtotal apart. Each state is as dear as can be: five rolls with loaded dice,
# and boxes with many different scores.
COSTLIEST = {
    "rolls_per_turn": MAX_ROLLS,
    "joker": "forced",
    "allows_loaded_dice": True,
    "upper_bonus": [
        {"threshold": threshold, "points": 100 * n}
        for n, threshold in enumerate([20, 40, 55, 70, 85], 1)
    ],
    "five_of_a_kind_bonus": {"points": MAX_POINTS, "after": "first"},
    "boxes": [
        FIVE_ALIKE | {"points": MAX_POINTS, "adds": "all"},
        *(
            {"id": f"box{n}", "points": MAX_POINTS - n, "adds": "all", "takes_joker": True}
            for n in range(1, MAX_BOXES)
        ),
    ],
}


def house(*boxes, id="ours", **fields):
    """A ruleset of these lower boxes, by default only Chance."""
    rules = parse_rules({"boxes": list(boxes or [CHANCE])} | fields)
    return interpret(id=id, name=id.title(), description="", rules=rules)


def random_document(random, most_boxes=MAX_BOXES):
    """A valid document, which may use any part of the vocabulary."""
    colors = random.choice([None, random.choices(list(Color)[: random.randint(1, 6)], k=6)])
    count, tiers = random.randint(1, most_boxes), random.randint(0, 5)
    has_five_alike = random.random() < 0.75
    boxes = [_random_box(random, f"box{n}", colors) for n in range(count - has_five_alike)]
    if has_five_alike:
        own = {"points": 1 + _points(random) % MAX_POINTS, "adds": _adds(random)}
        boxes.insert(random.randint(0, len(boxes)), FIVE_ALIKE | own)
    after = random.choice([None, "first", "box" if has_five_alike else "first"])
    thresholds = sorted(random.sample(range(1, 106), tiers))
    bonuses = sorted(random.sample(range(random.choice([80, MAX_POINTS + 1])), tiers))
    return {
        "rolls_per_turn": random.randint(1, MAX_ROLLS),
        "order": random.choice(["free", "free", "down", "up"]),
        "joker": random.choice(["none", "free", "forced"]) if has_five_alike else "none",
        "allows_loaded_dice": random.random() < 0.3,
        "colors": colors,
        "upper_bonus": [
            {"threshold": a, "points": b} for a, b in zip(thresholds, bonuses, strict=True)
        ],
        "five_of_a_kind_bonus": after and {"points": _points(random), "after": after},
        "boxes": boxes,
    }


def _random_box(random, id, colors):
    while True:
        box = {
            "id": id,
            "needs": [_random_pattern(random, colors) for _ in range(random.randint(0, 4))],
            "points": _points(random),
            "adds": _adds(random),
            "takes_joker": random.random() < 0.5,
        }
        try:
            parse_rules({"boxes": [box], "colors": colors})
        except InvalidRules as error:
            if [fault.code for fault in error.faults] != ["impossible"]:
                raise
        else:
            return box


def _random_pattern(random, colors):
    sets = [random.randint(1, 5)]
    while sum(sets) < 5 and random.random() < 0.5:
        sets.append(random.randint(1, 5 - sum(sets)))
    faces = random.choices(range(1, 7), k=random.randint(1, 5))
    pattern = random.choice([{"sets": sets}, {"run": random.randint(2, 5)}, {"faces": faces}, {}])
    extras = {"sum_at_least": random.randint(5, 30), "sum_at_most": random.randint(5, 30)}
    extras |= {"one_color": True} if colors else {}
    return pattern | {name: value for name, value in extras.items() if random.random() < 0.25}


def _points(random):
    return random.choice([0, random.randint(1, 50), random.randint(1, 50), random.randint(0, 500)])


def _adds(random):
    return random.choice(["nothing", "all", "matched"])
