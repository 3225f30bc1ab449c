import json
from copy import deepcopy
from random import Random

import pytest
from msgspec import to_builtins

from games.rules import RULESETS
from games.rules.interpreter import interpret
from games.rules.parsing import InvalidRules, parse_rules
from games.rules.starting_points import STARTING_POINTS
from tests.rules.documents import CHANCE, COSTLIEST, FIVE_ALIKE, random_document


def faults(document, **options):
    with pytest.raises(InvalidRules) as raised:
        parse_rules(document, **options)
    return [(fault.path, fault.code) for fault in raised.value.faults]


def tiers(*pairs):
    return {"upper_bonus": [{"threshold": at, "points": points} for at, points in pairs]}


def box(**fields):
    return {"boxes": [CHANCE, {"id": "ours"} | fields]}


WRONG = [
    ({"boxes": None}, "boxes", "required"),
    ({"boxes": []}, "boxes", "bad_list"),
    ({"boxes": [{"id": f"b{n}"} for n in range(11)]}, "boxes", "bad_list"),
    ({"boxes": ["chance"]}, "boxes.0", "not_an_object"),
    ({"rolls": 3}, "rolls", "unknown_field"),
    *(({"rolls_per_turn": n}, "rolls_per_turn", "bad_number") for n in (0, 6, True, "3", 2.5)),
    ({"order": "sideways"}, "order", "invalid_choice"),
    ({"allows_loaded_dice": 1}, "allows_loaded_dice", "bad_boolean"),
    ({"joker": "free"}, "joker", "missing_box"),
    ({"colors": ["red"] * 5}, "colors", "bad_list"),
    ({"colors": ["red"] * 5 + ["pink"]}, "colors.5", "invalid_choice"),
    (tiers((106, 35)), "upper_bonus.0.threshold", "bad_number"),
    (tiers((63, 501)), "upper_bonus.0.points", "bad_number"),
    (tiers((63, 35), (63, 50)), "upper_bonus.1.threshold", "not_rising"),
    (tiers((63, 35), (70, 35)), "upper_bonus.1.points", "not_rising"),
    (tiers(*((n, n) for n in range(1, 7))), "upper_bonus", "bad_list"),
    ({"five_of_a_kind_bonus": {"points": 9}}, "five_of_a_kind_bonus.after", "required"),
    (
        {"five_of_a_kind_bonus": {"points": 9, "after": "box"}},
        "five_of_a_kind_bonus.after",
        "missing_box",
    ),
    *((box(id=id), "boxes.1.id", "bad_id") for id in ("", "Big", "1st", "a" * 31, "a\n", 7)),
    *((box(id=id), "boxes.1.id", "duplicate_id") for id in ("chance", "sixes")),
    (box(id="total"), "boxes.1.id", "reserved_id"),
    (box(points=-1), "boxes.1.points", "bad_number"),
    (box(needs=[{}] * 5), "boxes.1.needs", "bad_list"),
    (box(needs=[{"sets": [3, 3]}]), "boxes.1.needs.0.sets", "too_many_dice"),
    (box(needs=[{"sets": [0]}]), "boxes.1.needs.0.sets.0", "bad_number"),
    (box(needs=[{"run": 1}]), "boxes.1.needs.0.run", "bad_number"),
    (box(needs=[{"faces": [6, 7]}]), "boxes.1.needs.0.faces.1", "bad_number"),
    (box(needs=[{"run": 3, "sets": [2]}]), "boxes.1.needs.0", "mixed_pattern"),
    (box(needs=[{"one_color": True}]), "boxes.1.needs.0.one_color", "no_colors"),
    (box(needs=[{"run": 5, "sum_at_least": 21}]), "boxes.1.needs", "impossible"),
    (box(needs=[{"sum_at_least": 31}]), "boxes.1.needs.0.sum_at_least", "bad_number"),
    (box(**FIVE_ALIKE | {"needs": [{"sets": [4]}]}), "boxes.1.needs", "not_five_alike"),
    (box(**FIVE_ALIKE | {"points": 0}), "boxes.1.points", "worthless"),
]


@pytest.mark.parametrize(("change", "path", "code"), WRONG)
def test_a_fault_is_reported_once_with_its_path(change, path, code):
    assert faults({"boxes": [CHANCE]} | change) == [(path, code)]


def test_every_fault_is_reported_at_once():
    document = {"order": 1, **box(points=501, needs=[{"run": 6}, {"sets": [4, 2]}])}
    assert [path for path, _ in faults(document)] == [
        "order",
        "boxes.1.needs.0.run",
        "boxes.1.needs.1.sets",
        "boxes.1.points",
    ]


def test_a_flood_of_unknown_fields_gets_a_short_answer():
    found = faults({"boxes": [CHANCE]} | {f"{n}" * 500: 1 for n in range(500)})
    assert len(found) == 10
    assert max(len(path) for path, _ in found) == 40


def test_the_caller_may_refuse_an_id():
    refuse = {"ours": "Not that."}.get
    assert faults(box(), check_id=refuse) == [("boxes.1.id", "name_not_allowed")]


@pytest.mark.parametrize("ruleset", [*RULESETS.values(), *STARTING_POINTS], ids=lambda r: r.id)
def test_a_rulesets_own_rules_read_back_the_same(ruleset):
    assert parse_rules(json.loads(json.dumps(to_builtins(ruleset.rules)))) == ruleset.rules


def test_the_richest_document_is_valid():
    assert len(parse_rules(COSTLIEST).boxes) == 10


def places(value):
    keys = value if isinstance(value, dict) else range(len(value) if type(value) is list else 0)
    for key in keys:
        yield value, key
        yield from places(value[key])


def test_a_document_with_junk_anywhere_is_refused_or_can_be_played():
    random, refused = Random(1), 0
    junk = [None, True, -1, 0, 2, 10**30, 1.5, "", "box", "five_of_a_kind", [], [[]], {}, [{}]]
    for document in [random_document(random, most_boxes=3) for _ in range(10)] * 40:
        damaged = deepcopy(document)
        for within, key in random.sample(list(places(damaged)), 2):
            within[key] = deepcopy(random.choice(junk))
        try:
            rules = parse_rules(damaged)
        except InvalidRules:
            refused += 1
        else:
            assert interpret(id="x", name="X", description="", rules=rules).total_bound > 0
    assert 200 < refused < 400
