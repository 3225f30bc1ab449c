from functools import partial
from typing import Any
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from accounts.idempotency import idempotent
from config.api.inputs import NoBody
from config.api.paging import Page, page_of
from config.api.schema import operation
from config.api.throttling import limit
from games.clubs import filing
from games.clubs.access import Visit
from games.clubs.api import answers, base, examples, inputs, presenter
from games.clubs.api.base import KEY_REUSED, NOT_ADMIN, ClubsBaseView
from games.clubs.models import Role
from games.services.results import readers

_A_RESULT: dict[str, Any] = {"answer": answers.ClubResult, "example": examples.EXAMPLE_RESULT}


class ResultsView(ClubsBaseView):
    @operation(
        "list_club_results",
        "List a club's results, latest first",
        query=inputs.ResultsQuery,
        answer=page_of(answers.ClubResult),
        example=Page([examples.EXAMPLE_RESULT], None),
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Without a member's token or the code, only public games and contests are listed."""
        query = inputs.ResultsQuery.read(request)
        visit = base.looking(request, id, query)
        filters = {"status": "status__in", "kind": "kind__in", "member": "places__member"}
        results = base.span_of(visit, query).select(base.shown_results(visit))
        results = results.filter(
            **{filters[name]: query[name] for name in filters if name in query}
        )
        order = ("-played_at", "-subject_id")
        present = partial(presenter.results, visit=visit)
        return base.page_by_time(request, query, results, order, present)

    @idempotent
    @operation(
        "file_club_result",
        "File a game, a sheet or a contest with a club",
        query=inputs.ClubQuery,
        body=inputs.NewClubResult,
        status=201,
        errors={403: NOT_ADMIN, 409: ["already_filed", "too_many_results"], **KEY_REUSED},
        **_A_RESULT,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """You must have played in it, kept it or hosted it. It counts once it has ended.

        Sheets and `members` are for admins, unless the club has `members_keep_score`. A result
        that was removed can be filed again by any admin, and by nobody else.
        """
        with base.editing(request, id, Role.MEMBER) as visit:
            body = inputs.NewClubResult.read(request)
            filing.file(visit, readers()[body["kind"]], body["id"], body.get("members", {}))
            return base.created(request, _present(visit, body["id"]))


class ResultView(ClubsBaseView):
    @operation("get_club_result", "Get a filed result", query=inputs.ClubQuery, **_A_RESULT)
    def get(self, request: Request, id: UUID, result: UUID) -> Response:
        return Response(_present(base.looking(request, id, inputs.ClubQuery.read(request)), result))

    @operation(
        "update_club_result",
        "Correct who had which seat in a filed result",
        query=inputs.ClubQuery,
        body=inputs.ClubResultChange,
        errors={403: NOT_ADMIN},
        **_A_RESULT,
    )
    def patch(self, request: Request, id: UUID, result: UUID) -> Response:
        """`members` replaces all that was said before."""
        with base.editing(request, id, Role.ADMIN) as visit:
            row = base.one(visit.club.results.filter(kind__in=readers()), subject_id=result)
            members = inputs.ClubResultChange.read(request)["members"]
            filing.reseat(visit.club, readers()[row.kind], row, members)
            return Response(_present(visit, result))

    @operation(
        "remove_club_result",
        "Take a result out of a club",
        query=inputs.ClubQuery,
        status=204,
        errors={403: NOT_ADMIN},
    )
    def delete(self, request: Request, id: UUID, result: UUID) -> Response:
        with base.editing(request, id, Role.ADMIN) as visit:
            NoBody.read(request)
            filing.remove(base.one(visit.club.results.all(), subject_id=result))
        return Response(status=204)


class BatchesView(ClubsBaseView):
    throttle_classes = [limit("result_batch", per_account=True)]

    @idempotent
    @operation(
        "file_club_results",
        "File many results with a club, such as imported sheets",
        query=inputs.ClubQuery,
        body=inputs.NewResultBatch,
        answer=answers.ResultBatch,
        example=examples.EXAMPLE_BATCH,
        errors={403: NOT_ADMIN, 409: ["too_many_results", "club_full"], **KEY_REUSED},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Players are matched to members by account, or else by name, whatever its case and spaces.

        A batch is filed whole or not at all. Results that are filed already are skipped, and so are
        removed ones unless you are an admin.
        """
        with base.editing(request, id, Role.MEMBER) as visit:
            body = inputs.NewResultBatch.read(request)
            reader, ids, names = readers()[body.pop("kind")], body.pop("ids"), body.pop("names", {})
            batch = filing.file_batch(visit, reader, ids, names, **body)
            shown = presenter.members(each.member_id for each in batch.names)
        matched = [
            answers.MatchedName(name, shown[member_id] if member_id else None, results)
            for name, member_id, results in batch.names
        ]
        answer = answers.ResultBatch(batch.filed, batch.skipped, matched)
        return Response(answer, headers=base.location(visit.club))


def _present(visit: Visit, subject_id: UUID) -> answers.ClubResult:
    return presenter.results([base.one(base.shown_results(visit), subject_id=subject_id)], visit)[0]
