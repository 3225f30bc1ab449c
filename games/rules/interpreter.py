"""Build a playable `Ruleset` from a rules document. Built-in and house rules both come this way."""

from collections.abc import Mapping
from dataclasses import replace

from games.rules import wording as words
from games.rules.categories import UPPER_SECTION, Category
from games.rules.dice import FACES, Hand
from games.rules.document import Adds, After, BoxRule, JokerRule, Label, Rules
from games.rules.five_of_a_kind import (
    FiveOfAKindBonus,
    Joker,
    box_is_scored,
    forced_boxes,
    had_five_of_a_kind,
)
from games.rules.patterns import matched_sums
from games.rules.ruleset import Ruleset

_GENERATED = words.Wording()


def interpret(
    *,
    id: str,
    name: str,
    description: str,
    rules: Rules,
    labels: Mapping[str, Label] | None = None,
    wording: words.Wording = _GENERATED,
) -> Ruleset:
    """Build the ruleset that plays by these rules, which must be valid, as `parse_rules` gives.

    `labels` names boxes by id. Any text that is not given is generated from the rules.
    """
    labels = labels or {}
    categories = [_labelled(box, labels) for box in UPPER_SECTION]
    shorts = {box.short for box in categories} | {each.short or "" for each in labels.values()}
    for box in rules.boxes:
        category = _category(box, rules, words.short_for(box.id, shorts), wording)
        categories.append(_labelled(category, labels))
        shorts.add(categories[-1].short)
    ruleset = Ruleset(
        id=id,
        name=name,
        description=description,
        categories=tuple(categories),
        upper_bonus_tiers={tier.threshold: tier.points for tier in rules.upper_bonus},
        five_of_a_kind_bonus=_bonus(rules, wording),
        joker=_joker(rules, wording),
        face_colors=dict(zip(FACES, map(str, rules.colors or ()), strict=False)),
        allows_loaded_dice=rules.allows_loaded_dice,
        rolls_per_turn=rules.rolls_per_turn,
        order=rules.order,
    )
    object.__setattr__(ruleset, "rules", rules)  # The field's comment says why it is no argument.
    return ruleset


def _category(box: BoxRule, rules: Rules, short: str, wording: words.Wording) -> Category:
    has_colors = any(pattern.one_color for pattern in box.needs)
    sums = matched_sums(box.needs, rules.colors if has_colors else None)

    def with_all_dice(hand: Hand) -> int:
        return box.points + (0 if box.adds is Adds.NOTHING else sum(hand))

    def with_matched_dice(hand: Hand) -> int:
        return box.points + sums.get(tuple(sorted(hand)), 0)

    adds_matched = box.adds is Adds.MATCHED
    description, example = wording.boxes.get(box.id) or (
        words.describe_box(box, rules),
        words.example_for(sums),
    )
    return Category(
        id=box.id,
        label=words.label_for(box.id),
        short=short,
        description=description,
        example=example,
        fits=lambda hand: tuple(sorted(hand)) in sums,
        worth=with_matched_dice if adds_matched else with_all_dice,
        takes_joker=box.takes_joker,
        joker_worth=with_all_dice if adds_matched else None,
    )


def _labelled(box: Category, labels: Mapping[str, Label]) -> Category:
    if (own := labels.get(box.id)) is None:
        return box
    return replace(box, label=own.label or box.label, short=own.short or box.short)


def _bonus(rules: Rules, wording: words.Wording) -> FiveOfAKindBonus | None:
    if (bonus := rules.five_of_a_kind_bonus) is None:
        return None
    unlocked = box_is_scored if bonus.after is After.BOX else had_five_of_a_kind
    return FiveOfAKindBonus(bonus.points, wording.bonus or words.describe_bonus(bonus), unlocked)


def _joker(rules: Rules, wording: words.Wording) -> Joker | None:
    if rules.joker is JokerRule.NONE:
        return None
    description = wording.joker or words.describe_joker(rules)
    return Joker(description) if rules.joker is JokerRule.FREE else Joker(description, forced_boxes)
