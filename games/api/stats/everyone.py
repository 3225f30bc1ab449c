"""Site-wide stats, over public games and, on request, private ones that the caller may see."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Annotated, Any

from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from config.api import fields
from config.api.paging import Page, PageQuery, page_of, paginate, read_cursor
from config.api.schema import operation
from config.api.views import PublicView
from games.api.stats import answers, examples, figures
from games.api.stats.filters import SelectionQuery, selection
from games.projections.periods import Period
from games.projections.queries import summaries
from games.projections.queries.summaries import Summary
from games.store import replica

_RulesetId = Annotated[str, Meta(pattern=r"\A[a-z0-9_]+\Z")]


class StatsQuery(PageQuery, SelectionQuery):
    group_by = fields.Choice([Period.DAY, Period.WEEK, Period.MONTH], required=False)


class ScoresQuery(StatsQuery):
    bin_width = fields.Integer(1, 1000, default=10, help_text="Points to a bin of the histogram.")


class ScoresView(PublicView):
    @operation(
        "list_score_stats",
        "Get the distribution of scores",
        query=ScoresQuery,
        answer=page_of(answers.ScoreStats),
        example=Page([examples.SCORES], None),
    )
    def get(self, request: Request) -> Response:
        """A resigned card counts with the points that it had. A claimed card is left out."""
        query = ScoresQuery.read(request)

        def describe(summary: Summary) -> dict[str, Any]:
            return figures.scores(summary.sums, query["bin_width"])

        return _page(request, query, answers.ScoreStats, describe, of_scores=True)


class CategoriesView(PublicView):
    @operation(
        "list_category_stats",
        "Get each box's average and zero rate",
        query=StatsQuery,
        answer=page_of(answers.CategoryStats),
        example=Page([examples.CATEGORIES], None),
    )
    def get(self, request: Request) -> Response:
        def describe(summary: Summary) -> dict[str, Any]:
            return {"cards": summary.sums.scored, **figures.boxes(summary.sums, summary.ruleset)}

        return _page(
            request, StatsQuery.read(request), answers.CategoryStats, describe, of_scores=True
        )


class DiceView(PublicView):
    @operation(
        "list_dice_stats",
        "Get the faces thrown against the faces expected",
        query=StatsQuery,
        answer=page_of(answers.DiceStats),
        example=Page([examples.DICE], None),
    )
    def get(self, request: Request) -> Response:
        query = StatsQuery.read(request)
        return _page(request, query, answers.DiceStats, lambda s: figures.dice(s.sums))


class ActivityView(PublicView):
    @operation(
        "list_activity_stats",
        "Count games and players over time",
        query=StatsQuery,
        answer=page_of(answers.ActivityStats),
        example=Page([examples.ACTIVITY], None),
    )
    def get(self, request: Request) -> Response:
        """A period in which no game ended has no row."""

        def describe(summary: Summary) -> dict[str, Any]:
            sums = summary.sums
            return {
                "games": sums.finished + sums.abandoned,
                "finished": sums.finished,
                "abandoned": sums.abandoned,
                "cards": sums.cards,
                "players": summary.players,
            }

        return _page(
            request, StatsQuery.read(request), answers.ActivityStats, describe, count_players=True
        )


def _page(
    request: Request,
    query: dict[str, Any],
    answer: type[answers.StatsRow],
    describe: Callable[[Summary], dict[str, Any]],
    *,
    of_scores: bool = False,
    count_players: bool = False,
) -> Response:
    by = query.get("group_by", Period.ALL)
    after = read_cursor(query, tuple[date, _RulesetId, bool]) or summaries.FIRST
    selected = replace(selection(request, query), unlisted="player" in query)
    found = replica.read(
        summaries.summaries, selected, by, after, query["limit"] + 1, count_players=count_players
    )
    page = paginate(request, found, query["limit"], lambda s: (s.start, s.ruleset, s.loaded_dice))
    rows = [
        answer(
            ruleset=summary.ruleset,
            loaded_dice=summary.loaded_dice,
            period_start=None if by is Period.ALL else summary.start,
            **describe(summary),
        )
        for summary in page.results
        if summary.sums.scored or not of_scores
    ]
    return Response(Page(rows, page.next))
