"""The route that lists what every hand scores, for front ends that must score without a network."""

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from config.api.schema import operation
from config.api.views import PublicView
from games.api.rulesets import ruleset_named
from games.rules import RULESETS
from games.rules.categories import FIVE_OF_A_KIND, upper_box
from games.rules.dice import HANDS, Hand, is_five_of_a_kind
from games.rules.ruleset import Ruleset


class JokerPoints(Struct):
    """What five alike score instead, on a card that has all the boxes in `when_filled` filled."""

    when_filled: list[str]
    points: list[int]


class HandPoints(Struct):
    """`dice` are in rising order, and `points` in the order of the table's `categories`."""

    dice: tuple[int, ...]
    points: list[int]
    joker: JokerPoints | None


class HandTable(Struct):
    """The points of all 252 hands in every box, without bonuses.

    It does not say which boxes a joker or the ruleset's order allows.
    """

    categories: list[str]
    hands: list[HandPoints]


def _points_of(ruleset: Ruleset, hand: Hand) -> HandPoints:
    boxes, joker = ruleset.categories, None
    if ruleset.joker and is_five_of_a_kind(hand):
        joker = JokerPoints(
            [FIVE_OF_A_KIND, upper_box(hand[0]).id],
            [box.score_joker(hand) for box in boxes],
        )
    return HandPoints(hand, [box.score(hand) for box in boxes], joker)


def tabulate(ruleset: Ruleset, hands: tuple[Hand, ...] = HANDS) -> HandTable:
    return HandTable(list(ruleset.category_ids), [_points_of(ruleset, hand) for hand in hands])


class HandsView(PublicView):
    @operation(
        "list_hands",
        "List what every hand scores in every box",
        answer=HandTable,
        example=tabulate(RULESETS["classic"], HANDS[:2]),
    )
    def get(self, request: Request, id: str) -> Response:
        return Response(tabulate(ruleset_named(id)))
