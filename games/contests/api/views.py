from copy import deepcopy
from typing import Annotated, Any
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _
from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import contact
from accounts.authentication import caller
from accounts.idempotency import idempotent
from config.api.inputs import NoBody
from config.api.paging import Page, newest_first, page_of, paginate, read_age_cursor, read_cursor
from config.api.problems import Problem, not_found
from config.api.schema import Schema, operation
from config.api.throttling import count, limit
from games.api import answers as games
from games.api import examples
from games.api.base import GameView, find_player, player_filter, viewer
from games.api.presenter import Presenter
from games.api.rulesets import entry_named
from games.contests import dailies, entering, hosting, par, queries, removing, standings
from games.contests.api import answers, inputs
from games.contests.api.presenter import present, standing
from games.contests.models import Contest, Kind

Total = Annotated[int, Meta(ge=0, le=standings.TOP[0])]
EntryId = Annotated[int, Meta(ge=0, le=2**63 - 1)]

_A_CONTEST: dict[str, Any] = {"answer": answers.Contest, "example": answers.EXAMPLE_CONTEST}
_MAY_NOT_ENTER = ["full_account_needed", "not_available"]


class ContestsView(GameView):
    @operation(
        "list_contests",
        "List contests, newest first",
        query=inputs.ContestsQuery,
        answer=page_of(answers.Contest),
        example=Page([answers.EXAMPLE_CONTEST], None),
    )
    def get(self, request: Request) -> Response:
        """List the public contests, and the private ones that you host or have entered.

        Other people's contests on unlisted house rules are left out, unless you name a `ruleset`.
        """
        query, me = inputs.ContestsQuery.read(request), viewer(request)
        dailies.make_todays()
        listed = queries.listed_for(me, unlisted_rules="ruleset" in query)
        found = listed.filter(_filters(request, query)).select_related("host")
        rows = list(newest_first(found, read_age_cursor(query))[: query["limit"] + 1])
        page = paginate(request, rows, query["limit"], lambda row: (row.created_at, row.id))
        return Response(Page(present(page.results, me), page.next))

    @idempotent
    @operation(
        "host_contest",
        "Host a contest",
        body=inputs.NewContest,
        status=201,
        errors={
            403: ["full_account_needed"],
            409: ["ruleset_retired"],
            422: ["idempotency_key_reused"],
            429: ["rate_limited"],
        },
        **_A_CONTEST,
    )
    def post(self, request: Request) -> Response:
        me, terms = caller(request).pk, inputs.NewContest.read(request)
        hosting.check_name(terms["name"], terms["visibility"], by_staff=caller(request).is_staff)
        # Count against the rate limit only after validation, so that an invalid request is free.
        count("contest", str(me))
        contest = hosting.host(me, **terms)
        location = {"Location": f"{request.path_info}/{contest.id}"}
        return Response(present([contest], me)[0], 201, headers=location)


class ContestView(GameView):
    throttle_classes = [limit("join", per_account=True, on="PATCH")]

    @operation("get_contest", "Get a contest", query=inputs.ContestQuery, **_A_CONTEST)
    def get(self, request: Request, id: UUID) -> Response:
        contest = _contest(request, id)
        inputs.ContestQuery.read(request)
        return _answer(request, contest)

    @operation(
        "update_contest",
        "Change my contest's name or times",
        query=inputs.ContestQuery,
        body=inputs.ContestChange,
        errors={403: ["not_host"], 409: ["contest_under_way", "contest_not_open"]},
        **_A_CONTEST,
    )
    def patch(self, request: Request, id: UUID) -> Response:
        """The name can change at any time, and the times until anyone has played."""
        contest, me = _contest(request, id), caller(request).pk
        inputs.ContestQuery.read(request)
        hosting.change(contest, me, **inputs.ContestChange.read(request))
        return _answer(request, contest)


class DailyView(GameView):
    @operation("get_daily", "Get a daily challenge", query=inputs.DailyQuery, **_A_CONTEST)
    def get(self, request: Request, ruleset: str) -> Response:
        """A daily runs from midnight to midnight UTC. Tomorrow's is available, as `upcoming`."""
        entry = entry_named(ruleset)
        day = inputs.DailyQuery.read(request).get("date") or dailies.today()
        if contest := dailies.daily(entry.ruleset.id, day):
            return _answer(request, contest)
        if entry.retired or not entry.listed:
            raise not_found(
                _("Only the rulesets that `GET /rulesets` lists have a daily challenge.")
            )
        if day < dailies.today():
            raise not_found(
                _("There is no daily challenge of {day}. Nobody came to it.").format(day=day)
            )
        raise not_found(
            _("There is no daily challenge of {day}. It is made the day before.").format(day=day)
        )


class EnterView(GameView):
    throttle_classes = [limit("join", per_account=True)]

    @operation(
        "enter_contest",
        "Enter a contest",
        query=inputs.ContestQuery,
        errors={403: _MAY_NOT_ENTER, 409: ["contest_not_open"]},
        **_A_CONTEST,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Enter ahead of time, to get a notice when the contest starts.

        Entering again changes nothing. This step is optional, because `play` also enters you.
        """
        contest = _contest(request, id)
        inputs.ContestQuery.read(request), NoBody.read(request)
        entering.enter(contest, caller(request).pk)
        contest.refresh_from_db()
        return _answer(request, contest)


class _AlsoAs200(Schema):
    """A schema that documents the operation's 201 response under status 200 as well."""

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        if described := super().get_operation(*args, **kwargs):
            answers = described["responses"]
            answers["200"] = deepcopy(answers["201"]) | {"description": "The game under way."}
        return described


class PlayView(GameView):
    schema = _AlsoAs200()
    throttle_classes = [limit("new_game", per_account=True)]

    @idempotent
    @operation(
        "play_contest",
        "Play my next game in a contest",
        query=inputs.ContestQuery,
        body=inputs.PlayContest,
        status=201,
        answer=games.Game,
        example=examples.NEW_GAME,
        errors={
            403: _MAY_NOT_ENTER,
            409: ["contest_not_open", "contest_complete"],
            422: ["idempotency_key_reused"],
        },
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Start your next game. You have one try at each.

        If you have a game in progress, it is returned instead, with status 200.
        """
        contest, me = _contest(request, id), caller(request).pk
        inputs.ContestQuery.read(request)
        stored, is_new = entering.play(
            contest, me, inputs.PlayContest.read(request).get("initials")
        )
        location = {"Location": f"/api/v1/games/{stored.game.id}"}
        return Response(Presenter(stored, me).game(), 201 if is_new else 200, headers=location)


class CloseView(GameView):
    @operation(
        "close_contest",
        "End or cancel my contest now",
        query=inputs.ContestQuery,
        errors={403: ["not_host"], 409: ["host_has_played", "contest_not_open"]},
        **_A_CONTEST,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Games in progress end with the points that they have.

        Before the start, this cancels the contest. A host who has played can close it only once
        every entrant has finished. A large contest takes a few seconds to become `closed`.
        """
        contest = _contest(request, id)
        inputs.ContestQuery.read(request), NoBody.read(request)
        hosting.close_as_host(contest, caller(request).pk)
        contest.refresh_from_db()
        return _answer(request, contest)


class EntrantsView(GameView):
    @operation(
        "list_entrants",
        "List a contest's entrants, newest first",
        query=inputs.EntrantsQuery,
        answer=page_of(answers.ContestEntrant),
        example=Page([answers.EXAMPLE_ENTRANT], None),
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Banned and unranked players are left out, as they are from the standings."""
        contest, query = _contest(request, id), inputs.EntrantsQuery.read(request)
        entries = queries.entries_of(contest, before=read_cursor(query, EntryId))
        rows = list(entries[: query["limit"] + 1])
        page = paginate(request, rows, query["limit"], lambda entry: entry.id)
        return Response(Page([answers.ContestEntrant.of(row) for row in page.results], page.next))


class OneEntrantView(GameView):
    @operation(
        "remove_entrant",
        "Remove an entrant from my contest, or withdraw my own entry",
        query=inputs.ContestQuery,
        status=204,
        errors={403: ["not_host"], 409: ["host_has_played", "already_played", "contest_not_open"]},
    )
    def delete(self, request: Request, id: UUID, player: str) -> Response:
        """`player` is `me`, a username or an id.

        You can withdraw until you have played, and may enter again. A player whom the host removes
        cannot: their game ends, and they leave the standings. A host who has played cannot remove
        anyone who has.
        """
        contest, me = _contest(request, id), caller(request).pk
        inputs.ContestQuery.read(request), NoBody.read(request)
        if (entrant := find_player(request, player)) == me:
            removing.withdraw(contest, me)
        else:
            removing.remove(contest, me, entrant)
        return Response(status=204)


class StandingsView(GameView):
    @operation(
        "list_standings",
        "Get a page of a contest's standings",
        query=inputs.StandingsQuery,
        answer=page_of(answers.ContestStanding),
        example=Page([answers.EXAMPLE_STANDING], None),
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Entrants are ranked by the sum of their ended games' totals.

        The page is empty if `around` names a player who has no ended game.
        """
        contest, me = _contest(request, id), viewer(request)
        query = inputs.StandingsQuery.read(request)
        lines = _lines(request, query, contest)
        page = paginate(request, lines, query["limit"], lambda row: (row.total, row.account_id))
        return Response(Page([standing(line, contest, me) for line in page.results], page.next))


class ParView(GameView):
    @operation(
        "get_par",
        "Get the perfect bot's cards on a closed contest's dice",
        query=inputs.ContestQuery,
        answer=answers.Par,
        example=answers.EXAMPLE_PAR,
        errors={409: ["contest_not_closed"], 503: ["solver_not_ready"]},
    )
    def get(self, request: Request, id: UUID) -> Response:
        contest = _contest(request, id)
        inputs.ContestQuery.read(request)
        if not contest.closed_at:
            raise Problem(409, "contest_not_closed", _("The bot's cards would give the dice away."))
        if cards := par.cards_of(contest):
            return Response(answers.Par(cards))
        detail = _("The solver's table is still being built. Try again in a minute.")
        raise Problem(503, "solver_not_ready", detail, retry_after=30)


def _contest(request: Request, contest_id: UUID) -> Contest:
    if found := queries.visible(contest_id, viewer(request), request.query_params.get("code", "")):
        return found
    raise not_found(_("No such contest. A private one needs an entrant's token or its ?code=."))


def _answer(request: Request, contest: Contest) -> Response:
    return Response(present([contest], viewer(request))[0])


def _filters(request: Request, query: dict[str, Any]) -> Q:
    matching = Q(*map(queries.having, query.get("status", ())), _connector=Q.OR)
    if "ruleset" in query:
        matching &= Q(ruleset__in=query["ruleset"])
    if "kind" in query:
        matching &= Q(day__isnull=query["kind"] is Kind.HOSTED)
    if "entered" in query:
        entered = queries.entered_by(caller(request).pk)
        matching &= entered if query["entered"] else ~entered
    if "hosting" in query:
        hosted = Q(host=caller(request).pk)
        matching &= hosted if query["hosting"] else ~hosted
    return matching


def _lines(request: Request, query: dict[str, Any], contest: Contest) -> list[standings.Line]:
    me = caller(request).pk if "among" in query else None
    ranked = standings.Standings(contest.id, [me, *contact.friends_of(me)] if me else None)
    after = read_cursor(query, tuple[Total, UUID])
    if "around" in query and not after:
        return ranked.around(player_filter(request, query["around"], "around"), query["limit"])
    return ranked.below(after or standings.TOP, query["limit"] + 1)
