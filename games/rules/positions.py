"""Build a card from a list of its filled boxes, for questions asked outside any game."""

from games.rules.card import Card
from games.rules.categories import FIVE_OF_A_KIND
from games.rules.ruleset import Ruleset


class ImpossibleCard(Exception):
    """The ruleset has no such `box`, or that box cannot hold the points given."""

    def __init__(self, box: str, detail: str) -> None:
        super().__init__(detail)
        self.box = box


def card_with(ruleset: Ruleset, boxes: dict[str, int], had_five_of_a_kind: bool = False) -> Card:
    """Build the card that has these points in these boxes, or raise `ImpossibleCard`.

    The upper bonus is worked out from the boxes. The five-of-a-kind bonus cannot be, so it is 0.
    """
    for box, points in boxes.items():
        possible = ruleset.possible_points.get(box)
        if possible is None:
            names = ", ".join(ruleset.category_ids)
            raise ImpossibleCard(box, f"{ruleset.name} has these boxes: {names}.")
        if points not in possible:
            raise ImpossibleCard(box, f"It can hold {', '.join(map(str, sorted(possible)))}.")
    return Card(
        boxes=boxes,
        upper_bonus=ruleset.upper_bonus(Card(boxes).upper_subtotal),
        had_five_of_a_kind=had_five_of_a_kind or boxes.get(FIVE_OF_A_KIND, 0) > 0,
    )
