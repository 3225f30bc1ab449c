"""Cards that are described by their boxes, not played."""

from games.rules.card import Card
from games.rules.categories import FIVE_OF_A_KIND
from games.rules.ruleset import Ruleset


class ImpossibleCard(Exception):
    def __init__(self, box: str, detail: str) -> None:
        super().__init__(detail)
        self.box = box


def card_with(ruleset: Ruleset, boxes: dict[str, int], had_five_of_a_kind: bool = False) -> Card:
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
