"""Routes that describe rulesets, with all that a front end needs to draw a card and legend."""

from collections.abc import Callable, Sequence
from typing import Any

from django.utils.translation import gettext as _
from msgspec import Struct, structs
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.answers import Player
from config.api.paging import Page, PageQuery, page_of, paginate, read_cursor
from config.api.problems import Problem, not_found
from config.api.schema import operation
from config.api.views import PublicView
from games.engine.state import MAX_SEATS
from games.projections import rulesets
from games.projections.rulesets import Entry
from games.projections.tables import table_of
from games.rules import RULESETS
from games.rules import ruleset as rules
from games.rules.card import Card
from games.rules.categories import Section
from games.rules.dice import FACES
from games.rules.document import Label, Rules
from games.rules.messages import Text, english
from games.solver.moves import DECIMALS
from games.solver.sharing import is_house
from games.translating import translate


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
    """A built-in ruleset, or house rules.

    `categories` are in card order. `joker` describes the joker rule, if there is one. `rules` is
    the document that defines the game, and `labels` has the names that its `owner` gave to boxes.

    Only a `listed` ruleset has a daily challenge and quick matches. A `retired` one takes no new
    games. `expected_score` is the average score of perfect play with fair dice, or null until the
    solver's table has been built.
    """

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
    rules: Rules | None = None
    labels: dict[str, Label] = {}
    owner: Player | None = None
    listed: bool = True
    retired: bool = False
    expected_score: float | None = None


def describe(ruleset: rules.Ruleset, word: Callable[[Text], str] = translate) -> Ruleset:
    bonus, texts = ruleset.five_of_a_kind_bonus, ruleset.texts
    shorts = [word(box.short) for box in texts.boxes.values()]
    if len(set(shorts)) < len({box.short for box in ruleset.categories}):
        # A translation is the same as a short label of the owner's, so keep the English ones.
        shorts = [box.short for box in ruleset.categories]
    return Ruleset(
        id=ruleset.id,
        name=word(texts.name),
        description=word(texts.description),
        rounds=ruleset.rounds,
        rolls_per_turn=ruleset.rolls_per_turn,
        max_seats=MAX_SEATS,
        allows_loaded_dice=ruleset.allows_loaded_dice,
        faces=[Face(face, ruleset.face_colors.get(face)) for face in FACES],
        upper_bonus=[UpperBonusTier(*tier) for tier in ruleset.upper_bonus_tiers.items()],
        five_of_a_kind_bonus=FiveOfAKindBonus(bonus.points, word(texts.bonus)) if bonus else None,
        joker=word(texts.joker) if ruleset.joker else None,
        categories=[
            Category(
                id=box.id,
                label=word(texts.boxes[box.id].label),
                short=short,
                section=box.section,
                description=word(texts.boxes[box.id].description),
                example=Example(box.example, box.score(box.example)),
            )
            for box, short in zip(ruleset.categories, shorts, strict=True)
        ],
        rules=ruleset.rules,
    )


def present(entry: Entry) -> Ruleset:
    expected_score = entry.expected_score
    if not is_house(entry.ruleset) and (table := table_of(entry.ruleset, False)):
        expected_score = table.expected_remaining(Card())
    return structs.replace(
        describe(entry.ruleset),
        labels=dict(entry.labels),
        owner=Player(entry.owner_id, entry.owner_name) if entry.owner_id else None,
        listed=entry.listed,
        retired=entry.retired,
        expected_score=expected_score and round(expected_score, DECIMALS),
    )


def page_from(request: Request, query: dict[str, Any], entries: Sequence[Entry]) -> Page[Ruleset]:
    """Present one page of a short list. Its cursor is the number of entries already served."""
    rest = list(enumerate(entries, 1))[read_cursor(query, int) or 0 :]
    page = paginate(request, rest, query["limit"], lambda numbered: numbered[0])
    return Page([present(entry) for _number, entry in page.results], page.next)


def ruleset_named(name: str) -> rules.Ruleset:
    """Return the ruleset that a path names, without its owner's labels, or raise a 404."""
    if ruleset := rulesets.find(name.strip().lower()):
        return ruleset
    raise _unknown()


def entry_named(name: str) -> Entry:
    if entry := rulesets.entry(name.strip().lower()):
        return entry
    raise _unknown()


def _unknown() -> Problem:
    return not_found(
        _("No ruleset has this id. These are built in: {ids}.").format(ids=", ".join(RULESETS))
    )


EXAMPLE = describe(RULESETS["lucky_dice"], english)


class RulesetsView(PublicView):
    @operation(
        "list_rulesets",
        "List the rulesets",
        query=PageQuery,
        answer=page_of(Ruleset),
        example=Page([EXAMPLE], None),
    )
    def get(self, request: Request) -> Response:
        return Response(page_from(request, PageQuery.read(request), rulesets.offered()))


class RulesetView(PublicView):
    @operation("get_ruleset", "Get a ruleset and its legend", answer=Ruleset, example=EXAMPLE)
    def get(self, request: Request, id: str) -> Response:
        return Response(present(entry_named(id)))
