"""Reduce rules to one form, so that documents which say the same thing have the same hash."""

from hashlib import sha256

import msgspec
from msgspec.structs import replace

from games.rules.document import BoxRule, Color, JokerRule, Pattern, Rules


def canonical(rules: Rules) -> Rules:
    """Sort the lists whose order means nothing, and drop the settings that affect no score."""
    has_joker = rules.joker is not JokerRule.NONE
    boxes = tuple(
        replace(box, needs=_canonical_needs(box), takes_joker=box.takes_joker and has_joker)
        for box in rules.boxes
    )
    colors = None
    if rules.colors and any(pattern.one_color for box in boxes for pattern in box.needs):
        # All that matters is which faces share a colour, so name the colours in a fixed order.
        names = dict(zip(dict.fromkeys(rules.colors), Color, strict=False))
        colors = tuple(names[color] for color in rules.colors)
    bonus = rules.five_of_a_kind_bonus
    return replace(
        rules,
        boxes=boxes,
        colors=colors,
        upper_bonus=tuple(tier for tier in rules.upper_bonus if tier.points),
        five_of_a_kind_bonus=bonus if bonus and bonus.points else None,
    )


def _canonical_needs(box: BoxRule) -> tuple[Pattern, ...]:
    """Return the box's distinct patterns, sorted. A lone empty pattern is the same as none."""
    patterns = {
        replace(
            pattern,
            sets=pattern.sets and tuple(sorted(pattern.sets, reverse=True)),
            faces=pattern.faces and tuple(sorted(pattern.faces)),
        )
        for pattern in box.needs
    }
    return () if patterns == {Pattern()} else tuple(sorted(patterns, key=msgspec.json.encode))


def scores_alike(one: BoxRule, other: BoxRule) -> bool:
    """Say whether two boxes need and score the same, whatever their ids and jokers aside."""
    is_worth_the_same = (one.points, one.adds) == (other.points, other.adds)
    return is_worth_the_same and _canonical_needs(one) == _canonical_needs(other)


def digest(rules: Rules) -> str:
    """Return the SHA-256 of the canonical rules, in hex."""
    return sha256(msgspec.json.encode(canonical(rules))).hexdigest()
