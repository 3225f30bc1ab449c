from dataclasses import replace

import pytest

from games.rules import RULESETS
from games.solver.fingerprint import fingerprint
from games.solver.tables import VARIANTS

CLASSIC, LUCKY_DICE = RULESETS["classic"], RULESETS["lucky_dice"]


def with_box(name, **changes):
    boxes = (replace(box, **changes) if box.id == name else box for box in CLASSIC.categories)
    return replace(CLASSIC, categories=tuple(boxes))


CHANGES = {
    "points": with_box("full_house", worth=lambda hand: 26),
    "joker's boxes": with_box("full_house", takes_joker=False),
    "free joker": replace(CLASSIC, joker=RULESETS["hizee"].joker),
    "upper bonus": replace(CLASSIC, upper_bonus_tiers={64: 35}),
    "bonus": replace(CLASSIC, five_of_a_kind_bonus=replace(CLASSIC.five_of_a_kind_bonus, points=9)),
    "unlocking": replace(CLASSIC, five_of_a_kind_bonus=LUCKY_DICE.five_of_a_kind_bonus),
}


@pytest.mark.parametrize("changed", CHANGES.values(), ids=CHANGES)
def test_changing_a_rule_changes_the_fingerprint(changed):
    assert fingerprint(changed, False) != fingerprint(CLASSIC, False)


def test_rewording_does_not():
    assert fingerprint(with_box("chance", label="Any"), False) == fingerprint(CLASSIC, False)


def test_each_variant_has_its_own():
    assert len({fingerprint(*variant) for variant in VARIANTS}) == len(VARIANTS)
