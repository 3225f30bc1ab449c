"""Put rules into words: each box's label, description and example, the joker and the bonus."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from games.rules.dice import Hand
from games.rules.document import Adds, After, BoxRule, JokerRule, Order, Pattern, RepeatBonus, Rules

_SETS = {
    (1,): "Any one die.",
    (2,): "A pair.",
    (3,): "At least three alike.",
    (4,): "At least four alike.",
    (5,): "Five alike.",
    (1, 1): "Two different faces.",
    (2, 1): "A pair and a die of another face.",
    (2, 2): "Pairs of two different faces.",
    (3, 1): "Three alike and a die of another face.",
    (3, 2): "Three of one face and two of another.",
    (4, 1): "Four alike and a die of another face.",
    (1, 1, 1): "Three different faces.",
    (2, 1, 1): "A pair and dice of two other faces.",
    (2, 2, 1): "Pairs of two different faces and a die of a third.",
    (3, 1, 1): "Three alike and dice of two other faces.",
    (1, 1, 1, 1): "Four different faces.",
    (2, 1, 1, 1): "A pair and dice of three other faces.",
    (1, 1, 1, 1, 1): "Five different faces.",
}
_RUNS = {
    2: "Two faces in a row.",
    3: "Three faces in a row.",
    4: "Four faces in a row.",
    5: "Five faces in a row.",
}
# Maps what a box adds, and whether it also has points of its own, to a sentence.
_SCORES = {
    (Adds.NOTHING, False): "It scores nothing.",
    (Adds.NOTHING, True): "It scores {points}.",
    (Adds.ALL, False): "Add up all five dice.",
    (Adds.ALL, True): "It scores {points} plus all five dice.",
    (Adds.MATCHED, False): "Add up the highest dice that match.",
    (Adds.MATCHED, True): "It scores {points} plus the highest dice that match.",
}
_BONUSES = {
    After.BOX: (
        "While the five-of-a-kind box holds more than 0, each further five of a kind pays {points}."
    ),
    After.FIRST: (
        "Each five of a kind after your first pays {points}, whichever boxes they went in."
    ),
}
_USUAL_SHORTS = {
    "one_pair": "1P",
    "two_pairs": "2P",
    "three_of_a_kind": "3x",
    "four_of_a_kind": "4x",
    "five_of_a_kind": "5x",
}


class Wording(Struct, frozen=True, kw_only=True):
    """Text that replaces the generated text. `boxes` maps an id to a description and an example."""

    boxes: Mapping[str, tuple[str, Hand]] = {}
    joker: str = ""
    bonus: str = ""


def label_for(box_id: str) -> str:
    return " ".join(box_id.replace("_", " ").split()).capitalize()


def short_for(box_id: str, taken: set[str]) -> str:
    """Abbreviate a box's id to at most three characters that are not among those `taken`."""
    initials = "".join(word[0] for word in box_id.split("_") if word)[:3].upper()
    short = _USUAL_SHORTS.get(box_id, initials)
    numbered = (f"{short[0]}{n}" for n in range(2, len(taken) + 3))
    return next(each for each in (short, *numbered) if each not in taken)


def describe_box(box: BoxRule, rules: Rules) -> str:
    patterns = [" ".join(_describe_pattern(each)) for each in box.needs or (Pattern(),)]
    if len(patterns) > 1:
        numbered = (f"({n}) {text}" for n, text in enumerate(patterns, 1))
        patterns = ["Any one of these will do.", *numbered]
    sentences = [*patterns, _SCORES[box.adds, box.points > 0].format(points=box.points)]
    if box.takes_joker and rules.joker is not JokerRule.NONE:
        sentences.append("A joker counts here too.")
    return " ".join(sentences)


def _describe_pattern(pattern: Pattern) -> Iterator[str]:
    least, most = pattern.sum_at_least, pattern.sum_at_most
    if pattern.sets:
        yield _SETS[tuple(sorted(pattern.sets, reverse=True))]
    elif pattern.run:
        yield _RUNS[pattern.run]
    elif pattern.faces:
        yield f"The hand must include {'-'.join(map(str, sorted(pattern.faces)))}."
    elif not (pattern.one_color or least or most):
        yield "Any hand."
    if pattern.one_color:
        has_shape = pattern.sets or pattern.run or pattern.faces
        yield "Those dice must be of one colour." if has_shape else "All five dice of one colour."
    if least and least == most:
        yield f"The five dice must add up to exactly {least}."
    elif least and most:
        yield f"The five dice must add up to between {least} and {most}."
    elif least:
        yield f"The five dice must add up to {least} or more."
    elif most:
        yield f"The five dice must add up to {most} or less."


def example_for(fitting: Mapping[Hand, int]) -> Hand:
    """Choose a typical hand among those that fit: a middling one with the most different faces."""
    most = max(len(set(hand)) for hand in fitting)
    plain = sorted(hand for hand in fitting if len(set(hand)) == most)
    return plain[len(plain) // 2]


def describe_bonus(bonus: RepeatBonus) -> str:
    return _BONUSES[bonus.after].format(points=bonus.points)


def describe_joker(rules: Rules) -> str:
    if rules.order is not Order.FREE:
        where = "They go in the next box, like any other hand."
    elif rules.joker is JokerRule.FREE:
        where = "They may go in any open box."
    else:
        where = (
            "With the five-of-a-kind box filled, five alike must take the upper box of their face. "
            "If that is filled they must take a lower box, and with none left an upper one for 0."
        )
    return (
        "Five alike are a joker once both the five-of-a-kind box and the upper box of their face "
        f"are filled. {where} In a box that takes a joker, they score as if they fitted."
    )
