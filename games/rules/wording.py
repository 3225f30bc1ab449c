"""Put rules into words: each box's label, description and example, the joker and the bonus."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from games.rules.dice import Hand
from games.rules.document import Adds, After, BoxRule, JokerRule, Order, Pattern, RepeatBonus, Rules
from games.rules.messages import Message, Text, msg

_SETS = {
    (1,): msg("Any one die."),
    (2,): msg("A pair."),
    (3,): msg("At least three alike."),
    (4,): msg("At least four alike."),
    (5,): msg("Five alike."),
    (1, 1): msg("Two different faces."),
    (2, 1): msg("A pair and a die of another face."),
    (2, 2): msg("Pairs of two different faces."),
    (3, 1): msg("Three alike and a die of another face."),
    (3, 2): msg("Three of one face and two of another."),
    (4, 1): msg("Four alike and a die of another face."),
    (1, 1, 1): msg("Three different faces."),
    (2, 1, 1): msg("A pair and dice of two other faces."),
    (2, 2, 1): msg("Pairs of two different faces and a die of a third."),
    (3, 1, 1): msg("Three alike and dice of two other faces."),
    (1, 1, 1, 1): msg("Four different faces."),
    (2, 1, 1, 1): msg("A pair and dice of three other faces."),
    (1, 1, 1, 1, 1): msg("Five different faces."),
}
_RUNS = {
    2: msg("Two faces in a row."),
    3: msg("Three faces in a row."),
    4: msg("Four faces in a row."),
    5: msg("Five faces in a row."),
}
_WITHOUT_POINTS = {
    Adds.NOTHING: msg("It scores nothing."),
    Adds.ALL: msg("Add up all five dice."),
    Adds.MATCHED: msg("Add up the highest dice that match."),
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

    boxes: Mapping[str, tuple[Text, Hand]] = {}
    joker: Text = ""
    bonus: Text = ""


def label_for(box_id: str) -> str:
    return " ".join(box_id.replace("_", " ").split()).capitalize()


def short_for(box_id: str, taken: set[str]) -> str:
    """Abbreviate a box's id to at most three characters that are not among those `taken`."""
    initials = "".join(word[0] for word in box_id.split("_") if word)[:3].upper()
    short = _USUAL_SHORTS.get(box_id, initials)
    numbered = (f"{short[0]}{n}" for n in range(2, len(taken) + 3))
    return next(each for each in (short, *numbered) if each not in taken)


def describe_box(box: BoxRule, rules: Rules) -> Text:
    sentences: list[Text] = [tuple(_describe_pattern(each)) for each in box.needs or (Pattern(),)]
    if len(sentences) > 1:
        numbered = ((f"({n})", text) for n, text in enumerate(sentences, 1))
        # Translators: numbered sentences follow, each of them a hand that fits the box.
        sentences = [msg("Any one of these will do."), *numbered]
    sentences.append(_describe_score(box))
    if box.takes_joker and rules.joker is not JokerRule.NONE:
        sentences.append(msg("A joker counts here too."))
    return tuple(sentences)


def _describe_score(box: BoxRule) -> Message:
    points = box.points
    if not points:
        return _WITHOUT_POINTS[box.adds]
    if box.adds is Adds.ALL:
        return msg("It scores {points} plus all five dice.", points=points)
    if box.adds is Adds.MATCHED:
        return msg("It scores {points} plus the highest dice that match.", points=points)
    # Translators: "It" is a box of the scorecard, and {points} is a number, which may be 1.
    return msg("It scores {points}.", points=points)


def _describe_pattern(pattern: Pattern) -> Iterator[Message]:
    least, most = pattern.sum_at_least, pattern.sum_at_most
    if pattern.sets:
        yield _SETS[tuple(sorted(pattern.sets, reverse=True))]
    elif pattern.run:
        yield _RUNS[pattern.run]
    elif pattern.faces:
        faces = "-".join(map(str, sorted(pattern.faces)))
        # Translators: {faces} is such as 1-2-3.
        yield msg("The hand must include {faces}.", faces=faces)
    elif not (pattern.one_color or least or most):
        yield msg("Any hand.")
    if pattern.one_color:
        has_shape = pattern.sets or pattern.run or pattern.faces
        # Translators: "Those dice" are the ones that the sentence before names.
        yield (
            msg("Those dice must be of one colour.")
            if has_shape
            else msg("All five dice of one colour.")
        )
    if least and least == most:
        yield msg("The five dice must add up to exactly {total}.", total=least)
    elif least and most:
        yield msg(
            "The five dice must add up to between {least} and {most}.", least=least, most=most
        )
    elif least:
        yield msg("The five dice must add up to {least} or more.", least=least)
    elif most:
        yield msg("The five dice must add up to {most} or less.", most=most)


def example_for(fitting: Mapping[Hand, int]) -> Hand:
    """Choose a typical hand among those that fit: a middling one with the most different faces."""
    most = max(len(set(hand)) for hand in fitting)
    plain = sorted(hand for hand in fitting if len(set(hand)) == most)
    return plain[len(plain) // 2]


def describe_bonus(bonus: RepeatBonus) -> Message:
    if bonus.after is After.BOX:
        return msg(
            "While the five-of-a-kind box holds more than 0, each further five of a kind pays "
            "{points}.",
            points=bonus.points,
        )
    return msg(
        "Each five of a kind after your first pays {points}, whichever boxes they went in.",
        points=bonus.points,
    )


def describe_joker(rules: Rules) -> Text:
    if rules.order is not Order.FREE:
        # Translators: "They" are five dice alike that count as a joker.
        where = msg("They go in the next box, like any other hand.")
    elif rules.joker is JokerRule.FREE:
        # Translators: "They" are five dice alike that count as a joker.
        where = msg("They may go in any open box.")
    else:
        where = msg(
            "With the five-of-a-kind box filled, five alike must take the upper box of their face. "
            "If that is filled they must take a lower box, and with none left an upper one for 0."
        )
    return (
        msg(
            "Five alike are a joker once both the five-of-a-kind box and the upper box of their "
            "face are filled."
        ),
        where,
        # Translators: "they" are five dice alike that count as a joker.
        msg("In a box that takes a joker, they score as if they fitted."),
    )
