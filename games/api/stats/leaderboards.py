"""Leaderboards."""

from typing import Any
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import contact
from accounts.api.answers import Player
from accounts.authentication import caller
from accounts.names import MAX_NAME_INPUT
from accounts.privacy import PRIVATE_PROFILE
from config.api import fields
from config.api.paging import PageQuery, paginate, read_cursor
from config.api.schema import operation
from config.api.views import PublicView
from games.api.base import player_filter
from games.api.rulesets import ruleset_named
from games.api.stats import answers, examples
from games.models.aggregates import METRICS
from games.projections.periods import Period, day_of
from games.projections.queries import boards


class BoardQuery(PageQuery):
    problems = PRIVATE_PROFILE
    metric = fields.Choice(METRICS, default="best")
    period = fields.Choice(Period, default="all", help_text="`rating` has only `all`.")
    date = fields.Day(required=False, help_text="Any day in the period; by default today, in UTC.")
    loaded_dice = fields.Boolean(default=False)
    established = fields.Boolean(
        default=False, help_text="With `rating`: rank only the ratings that are not provisional."
    )
    among = fields.Choice(
        ["friends"], required=False, help_text="Rank only me and my friends, among ourselves."
    )
    around = fields.Text(
        max_length=MAX_NAME_INPUT,
        required=False,
        help_text="`me`, a username or an id: the page with that player in its middle.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        attrs["period"] = Period(attrs["period"])
        if attrs["metric"] == "rating" and attrs["period"] is not Period.ALL:
            raise serializers.ValidationError({"period": _("With `rating`, choose one of: all.")})
        if attrs["established"] and attrs["metric"] != "rating":
            raise serializers.ValidationError({"established": _("Send it with metric rating.")})
        if "date" in attrs and attrs["period"] is Period.ALL:
            raise serializers.ValidationError(
                {"date": _("Send it with period day, week or month.")}
            )
        return attrs


class LeaderboardView(PublicView):
    @operation(
        "get_leaderboard",
        "Get a page of a leaderboard",
        query=BoardQuery,
        answer=answers.Leaderboard,
        example=examples.LEADERBOARD,
    )
    def get(self, request: Request, ruleset: str) -> Response:
        """Entries are ordered highest first, and ties share a rank, as in 1, 2, 2, 4.

        The `average` board needs five games in the period. `wins` and `rating` count only rated
        games. The page is empty if `around` names a player who is not on the board.
        """
        ruleset = ruleset_named(ruleset).id
        query = BoardQuery.read(request)
        period = query["period"]
        board = boards.Board(
            ruleset=ruleset,
            loaded_dice=query["loaded_dice"],
            metric="established" if query["established"] else query["metric"],
            period=period,
            start=period.start(query.get("date") or day_of(timezone.now())),
            among=_circle(caller(request).pk) if "among" in query else None,
        )
        # Read this first, so that the page is at least as new as it claims.
        computed_at = boards.computed_at()
        entries = [_entry(line) for line in _lines(request, query, board)]
        page = paginate(request, entries, query["limit"], lambda e: (e.value, e.player.id))
        return Response(
            answers.Leaderboard(
                ruleset=ruleset,
                loaded_dice=board.loaded_dice,
                metric=query["metric"],
                period=period,
                period_start=None if period is Period.ALL else board.start,
                computed_at=computed_at,
                results=list(page.results),
                next=page.next,
            )
        )


def _circle(me: UUID) -> list[UUID]:
    return [me, *contact.friends_of(me)]


def _lines(request: Request, query: dict[str, Any], board: boards.Board) -> list[boards.Line]:
    after = read_cursor(query, tuple[float, UUID])
    if "around" in query and not after:
        account_id = player_filter(request, query["around"], "around")
        return boards.around(board, account_id, query["limit"])
    return boards.below(board, after or boards.TOP, query["limit"] + 1)


def _entry(line: boards.Line) -> answers.LeaderboardEntry:
    return answers.LeaderboardEntry(
        rank=line.rank,
        player=Player(line.account_id, line.username),
        value=line.value,
        games=line.games,
        game_id=line.game_id,
        provisional=line.provisional,
    )
