"""Serve coaching across many games: where a player loses points, and their costliest mistakes."""

from contextlib import suppress
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.privacy import PRIVATE_PROFILE, require_visible
from config.api import fields
from config.api.paging import Page, page_of, paginate, read_cursor
from config.api.problems import Problem, invalid, not_found
from config.api.schema import operation
from config.api.strict import StrictPageQuery, StrictQuery
from config.api.throttling import limit
from config.api.views import PublicView, View
from games.api.base import find_player, viewer
from games.api.coaching import answers, examples
from games.api.readiness import request_reviews
from games.api.ruleset_fields import RulesetId
from games.api.stats.filters import DatedQuery, selection
from games.projections import rulesets
from games.projections.decisions import kinds_in
from games.projections.insights import UNIT, InsightSums
from games.projections.queries import coaching
from games.projections.queries.coaching import Pupil, Variant
from games.projections.queries.selection import Selection
from games.rules import RULESETS
from games.solver.habits import Habit

HABITS_SHOWN = 5

_LIMIT = limit("insights", per_account=True, on="GET")


class InsightsQuery(StrictQuery):
    problems = PRIVATE_PROFILE
    ruleset = RulesetId(required=False, help_text="By default, the most played.")
    loaded_dice = fields.Boolean(required=False, help_text="By default, the more played mode.")
    weeks = fields.Integer(1, 520, default=26, help_text="How many weeks `by_week` may hold.")


class MistakeFilters(StrictQuery, DatedQuery):
    habit = fields.Choice(Habit, required=False)
    game_id = serializers.UUIDField(required=False, help_text="Only those made in this game.")
    complete = fields.Boolean(
        required=False,
        help_text="Only those on complete cards, which are what insights count, or on the others.",
    )


class MistakesQuery(StrictPageQuery, MistakeFilters):
    pass


class InsightsView(PublicView):
    throttle_classes = [_LIMIT]

    @operation(
        "get_player_insights",
        "Get where a player loses points, and their costliest habits",
        query=InsightsQuery,
        answer=answers.Insights,
        example=examples.INSIGHTS,
    )
    def get(self, request: Request, username: str) -> Response:
        """Get a player's insights for one ruleset and dice mode.

        `played` lists the rulesets and dice modes that they have insights for. Private games are
        included only when players ask about themselves. Name the player by username, by id, or as
        `me`.
        """
        account_id, query = find_player(request, username), InsightsQuery.read(request)
        if account_id is None:
            raise not_found(_("Nobody has this name; send `me`, a username or an id."))
        require_visible(request, account_id)
        private = account_id == viewer(request)
        _have_reviewed(request, query)
        own, everyone = coaching.all_time(account_id, private, query.get("ruleset"))
        played = sorted(own, key=lambda variant: (-own[variant]["games"], variant))
        variant = _variant(query, played)
        pupil = Pupil(account_id, *variant, private)
        insights = _insights(
            pupil,
            own.get(variant, InsightSums()),
            everyone.get(variant, InsightSums()),
            query["weeks"],
            [answers.PlayedVariant(*each, own[each]["games"]) for each in played],
        )
        return Response(insights)


class MistakesView(View):
    throttle_classes = [_LIMIT]

    @operation(
        "list_my_mistakes",
        "List my mistakes, costliest first",
        query=MistakesQuery,
        answer=page_of(answers.Mistake),
        example=Page([examples.MISTAKE], None),
    )
    def get(self, request: Request) -> Response:
        """List each of my decisions that lost half a point or more, in games already reviewed.

        Moves that were best for winning are left out, and so are moves that the clock made after a
        timeout.
        """
        query = MistakesQuery.read(request)
        mine = selection(request, query | {"player": "me"})
        after = read_cursor(query, tuple[float, int, int])
        _have_reviewed(request, query)
        found = coaching.mistakes(
            mine,
            query.get("habit"),
            after,
            query["limit"] + 1,
            game_id=query.get("game_id"),
            complete=query.get("complete"),
        )
        page = paginate(request, found, query["limit"], lambda mistake: mistake.rank)
        return Response(Page([answers.Mistake.of(each) for each in page.results], page.next))


class MistakeCountView(View):
    throttle_classes = [_LIMIT]

    @operation(
        "count_my_mistakes",
        "Count my mistakes",
        query=MistakeFilters,
        answer=answers.MistakeCount,
        example=answers.MistakeCount(153),
    )
    def get(self, request: Request) -> Response:
        """Count the mistakes that `GET /me/mistakes` lists with the same filters."""
        query = MistakeFilters.read(request)
        count = coaching.count_mistakes(
            selection(request, query | {"player": "me"}),
            query.get("habit"),
            game_id=query.get("game_id"),
            complete=query.get("complete"),
        )
        return Response(answers.MistakeCount(count))


def _have_reviewed(request: Request, query: dict[str, Any]) -> None:
    """Ask for the reviews of the house rules that the query names, without waiting for them."""
    named = Selection(ruleset=query.get("ruleset"), loaded_dice=query.get("loaded_dice"))
    with suppress(Problem):
        request_reviews(request, named)


def _variant(query: dict[str, Any], played: list[Variant]) -> Variant:
    """Choose the ruleset and dice mode to report on: the most played that matches the query.

    If the player has played none that matches, take the first that exists, fair dice first.
    """
    choices = [rulesets.get(query["ruleset"])] if "ruleset" in query else list(RULESETS.values())
    fair = [(each.id, False) for each in choices]
    loaded = [(each.id, True) for each in choices if each.allows_loaded_dice]
    for name, dice in [*played, *fair, *loaded]:
        if (query.get("ruleset", name), query.get("loaded_dice", dice)) == (name, dice):
            return name, dice
    raise invalid("loaded_dice", _("This ruleset has no loaded dice."))


def _insights(
    pupil: Pupil,
    own: InsightSums,
    everyone: InsightSums,
    weeks: int,
    played: list[answers.PlayedVariant],
) -> answers.Insights:
    """Build the response from the player's all-time sums and everyone's."""

    def loss(name: str, own: InsightSums = own, everyone: InsightSums = everyone) -> dict[str, Any]:
        return {"points_lost_per_game": own.per_game(name), "everyone": everyone.per_game(name)}

    shown = (habit for habit in Habit if own[f"count {habit}"])
    habits = sorted(shown, key=lambda habit: -own[f"habit {habit}"])[:HABITS_SHOWN]
    cases = pupil.examples(habits)
    return answers.Insights(
        ruleset=pupil.ruleset,
        loaded_dice=pupil.loaded_dice,
        games=own["games"],
        **loss("points_lost"),
        luck=round(own["luck"] / UNIT, 2),
        luck_per_game=own.per_game("luck"),
        by_week=[
            answers.WeekLoss(
                week=week.start,
                games=week.own["games"],
                luck_per_game=week.own.per_game("luck"),
                **loss("points_lost", week.own, week.everyone),
            )
            for week in pupil.trend(weeks)
        ],
        by_kind=[
            answers.KindLoss(kind=kind, **loss(f"kind {kind}"))
            for kind in kinds_in(rulesets.get(pupil.ruleset), pupil.loaded_dice)
        ],
        by_box=[
            answers.BoxLoss(category=box, **loss(f"box {box}"))
            for box in rulesets.get(pupil.ruleset).category_ids
        ],
        habits=[
            answers.HabitLoss(
                habit=habit,
                name=_(habit.label),
                advice=_(habit.advice),
                count=own[f"count {habit}"],
                points_lost=round(own[f"habit {habit}"] / UNIT, 2),
                **loss(f"habit {habit}"),
                example=answers.Mistake.of(cases[habit]),
            )
            for habit in habits
            if habit in cases  # A habit has no example if its games were voided just now.
        ],
        played=played,
    )
