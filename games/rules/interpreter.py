"""Build a playable `Ruleset` from a rules document. Built-in and house rules both come this way."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import chain
from typing import Any

from games.rules import wording as words
from games.rules.categories import UPPER_SECTION, Category, describe_upper
from games.rules.dice import FACES, Hand
from games.rules.document import Adds, After, BoxRule, JokerRule, Label, Rules
from games.rules.five_of_a_kind import (
    FiveOfAKindBonus,
    Joker,
    box_is_scored,
    forced_boxes,
    had_five_of_a_kind,
)
from games.rules.messages import Text, english
from games.rules.patterns import matched_sums
from games.rules.ruleset import Ruleset
from games.rules.texts import USUAL_NAMES, BoxTexts, Names, Texts

_GENERATED = words.Wording()


def interpret(
    *,
    id: str,
    name: Text,
    description: Text,
    rules: Rules,
    labels: Mapping[str, Label | Names] | None = None,
    wording: words.Wording = _GENERATED,
) -> Ruleset:
    """Build the ruleset that plays by these rules, which must be valid, as `parse_rules` gives.

    `labels` names boxes by id. Any text that is not given is generated from the rules. A text that
    is given as a plain string is never translated.
    """
    bonus = rules.five_of_a_kind_bonus
    texts = Texts(
        name,
        description,
        _box_texts(rules, labels or {}, wording),
        joker="" if rules.joker is JokerRule.NONE else wording.joker or words.describe_joker(rules),
        bonus=(wording.bonus or words.describe_bonus(bonus)) if bonus else "",
    )
    upper = (replace(box, **_in_english(texts.boxes[box.id])) for box in UPPER_SECTION)
    lower = (_category(box, rules, texts.boxes[box.id], wording) for box in rules.boxes)
    ruleset = Ruleset(
        id=id,
        name=english(name),
        description=english(description),
        categories=(*upper, *lower),
        upper_bonus_tiers={tier.threshold: tier.points for tier in rules.upper_bonus},
        five_of_a_kind_bonus=_bonus(rules, english(texts.bonus)),
        joker=_joker(rules, english(texts.joker)),
        face_colors=dict(zip(FACES, map(str, rules.colors or ()), strict=False)),
        allows_loaded_dice=rules.allows_loaded_dice,
        rolls_per_turn=rules.rolls_per_turn,
        order=rules.order,
    )
    # Set these afterwards, so that `dataclasses.replace` does not copy them to a changed ruleset.
    object.__setattr__(ruleset, "rules", rules)
    object.__setattr__(ruleset, "texts", texts)
    return ruleset


def _box_texts(
    rules: Rules, labels: Mapping[str, Label | Names], wording: words.Wording
) -> dict[str, BoxTexts]:
    def named(box_id: str, label: str, short: str, description: Text) -> BoxTexts:
        own, usual = labels.get(box_id, Names()), USUAL_NAMES.get(box_id, Names())
        # If another box had taken the usual short label, the generated one is a different one.
        usual_short = usual.short if usual.short and english(usual.short) == short else short
        return BoxTexts(own.label or usual.label or label, own.short or usual_short, description)

    boxes = {
        box.id: named(box.id, box.label, box.short, describe_upper(face))
        for face, box in zip(FACES, UPPER_SECTION, strict=True)
    }
    shorts = {english(each.short or "") for each in chain(boxes.values(), labels.values())}
    for box in rules.boxes:
        written = wording.boxes.get(box.id)
        description = written[0] if written else words.describe_box(box, rules)
        short = words.short_for(box.id, shorts)
        boxes[box.id] = named(box.id, words.label_for(box.id), short, description)
        shorts.add(english(boxes[box.id].short))
    return boxes


def _in_english(texts: BoxTexts) -> dict[str, Any]:
    return {field: english(text) for field, text in texts._asdict().items()}


def _category(box: BoxRule, rules: Rules, texts: BoxTexts, wording: words.Wording) -> Category:
    has_colors = any(pattern.one_color for pattern in box.needs)
    sums = matched_sums(box.needs, rules.colors if has_colors else None)

    def with_all_dice(hand: Hand) -> int:
        return box.points + (0 if box.adds is Adds.NOTHING else sum(hand))

    def with_matched_dice(hand: Hand) -> int:
        return box.points + sums.get(tuple(sorted(hand)), 0)

    adds_matched = box.adds is Adds.MATCHED
    written = wording.boxes.get(box.id)
    return Category(
        id=box.id,
        **_in_english(texts),
        example=written[1] if written else words.example_for(sums),
        fits=lambda hand: tuple(sorted(hand)) in sums,
        worth=with_matched_dice if adds_matched else with_all_dice,
        takes_joker=box.takes_joker,
        joker_worth=with_all_dice if adds_matched else None,
    )


def _bonus(rules: Rules, description: str) -> FiveOfAKindBonus | None:
    if (bonus := rules.five_of_a_kind_bonus) is None:
        return None
    unlocked = box_is_scored if bonus.after is After.BOX else had_five_of_a_kind
    return FiveOfAKindBonus(bonus.points, description, unlocked)


def _joker(rules: Rules, description: str) -> Joker | None:
    if rules.joker is JokerRule.NONE:
        return None
    return Joker(description) if rules.joker is JokerRule.FREE else Joker(description, forced_boxes)
