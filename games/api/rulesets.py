"""Routes that describe rulesets, with all that a front end needs to draw a card and legend."""

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from config.api.paging import Page, PageQuery, page_of, paginate, read_cursor
from config.api.problems import not_found
from config.api.schema import operation
from config.api.views import PublicView
from games.engine.state import MAX_SEATS
from games.rules import RULESETS
from games.rules import ruleset as rules
from games.rules.categories import Section
from games.rules.dice import FACES, ROLLS_PER_TURN


class Example(Struct):
    dice: tuple[int, ...]
    points: int


class Category(Struct, kw_only=True):
    id: str
    label: str
    short: str
    section: Section
    description: str
    example: Example


class Face(Struct):
    """One face of a die. `color` is null if the ruleset does not use colours."""

    face: int
    color: str | None


class UpperBonusTier(Struct):
    """An upper subtotal of at least `threshold` earns `points`. Only the highest tier applies."""

    threshold: int
    points: int


class FiveOfAKindBonus(Struct):
    points: int
    description: str


class Ruleset(Struct, kw_only=True):
    """`categories` are in card order. `joker` describes the joker rule, if there is one."""

    id: str
    name: str
    description: str
    rounds: int
    rolls_per_turn: int
    max_seats: int
    allows_loaded_dice: bool
    faces: list[Face]
    upper_bonus: list[UpperBonusTier]
    five_of_a_kind_bonus: FiveOfAKindBonus | None
    joker: str | None
    categories: list[Category]


def describe(ruleset: rules.Ruleset) -> Ruleset:
    bonus = ruleset.five_of_a_kind_bonus
    return Ruleset(
        id=ruleset.id,
        name=ruleset.name,
        description=ruleset.description,
        rounds=ruleset.rounds,
        rolls_per_turn=ROLLS_PER_TURN,
        max_seats=MAX_SEATS,
        allows_loaded_dice=ruleset.allows_loaded_dice,
        faces=[Face(face, ruleset.face_colors.get(face)) for face in FACES],
        upper_bonus=[UpperBonusTier(*tier) for tier in ruleset.upper_bonus_tiers.items()],
        five_of_a_kind_bonus=FiveOfAKindBonus(bonus.points, bonus.description) if bonus else None,
        joker=ruleset.joker.description if ruleset.joker else None,
        categories=[
            Category(
                id=box.id,
                label=box.label,
                short=box.short,
                section=box.section,
                description=box.description,
                example=Example(box.example, box.score(box.example)),
            )
            for box in ruleset.categories
        ],
    )


def ruleset_named(name: str) -> rules.Ruleset:
    if ruleset := RULESETS.get(name.strip().lower()):
        return ruleset
    raise not_found(f"No such ruleset; these exist: {', '.join(RULESETS)}.")


_EXAMPLE = describe(RULESETS["lucky_dice"])


class RulesetsView(PublicView):
    @operation(
        "list_rulesets",
        "List the rulesets",
        query=PageQuery,
        answer=page_of(Ruleset),
        example=Page([_EXAMPLE], None),
    )
    def get(self, request: Request) -> Response:
        query, ids = PageQuery.read(request), list(RULESETS)
        rest = [describe(RULESETS[name]) for name in ids[read_cursor(query, int) or 0 :]]
        return Response(paginate(request, rest, query["limit"], lambda r: ids.index(r.id) + 1))


class RulesetView(PublicView):
    @operation("get_ruleset", "Get a ruleset and its legend", answer=Ruleset, example=_EXAMPLE)
    def get(self, request: Request, id: str) -> Response:
        return Response(describe(ruleset_named(id)))
