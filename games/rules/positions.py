"""Build a card from a list of its filled boxes, for questions asked outside any game."""

from games.rules.card import Card
from games.rules.categories import FIVE_OF_A_KIND
from games.rules.messages import Message, Text, english, msg
from games.rules.ruleset import Ruleset


class ImpossibleCard(Exception):
    """The ruleset has no such `box`, or that box cannot hold the points given."""

    def __init__(self, box: str, detail: Text) -> None:
        super().__init__(english(detail))
        self.box, self.message = box, detail


def no_such_box(ruleset: Ruleset) -> Message:
    ids = ", ".join(ruleset.category_ids)
    return msg("{ruleset} has these boxes: {ids}.", ruleset=ruleset.texts.name, ids=ids)


def card_with(ruleset: Ruleset, boxes: dict[str, int], had_five_of_a_kind: bool = False) -> Card:
    """Build the card that has these points in these boxes, or raise `ImpossibleCard`.

    The upper bonus is worked out from the boxes. The five-of-a-kind bonus cannot be, so it is 0.
    """
    for box, points in boxes.items():
        possible = ruleset.possible_points.get(box)
        if possible is None:
            raise ImpossibleCard(box, no_such_box(ruleset))
        if points not in possible:
            scores = ", ".join(map(str, sorted(possible)))
            # Translators: "It" is a box of the scorecard, and {scores} is a list of numbers.
            raise ImpossibleCard(box, msg("It can hold {scores}.", scores=scores))
    return Card(
        boxes=boxes,
        upper_bonus=ruleset.upper_bonus(Card(boxes).upper_subtotal),
        had_five_of_a_kind=had_five_of_a_kind or boxes.get(FIVE_OF_A_KIND, 0) > 0,
    )
