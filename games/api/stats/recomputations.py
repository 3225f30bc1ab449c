"""Routes that let staff have a worker run `rollbook rebuild`."""

from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import staff
from accounts.idempotency import idempotent
from config.api.inputs import NoBody, Query
from config.api.problems import not_found
from config.api.schema import operation
from config.api.views import View
from games.api.stats import answers, examples
from games.models import Recomputation
from games.services import recomputations


class RecomputationsView(View):
    @idempotent
    @operation(
        "start_recomputation",
        "Recompute all boards and stats (staff only)",
        body=NoBody,
        query=Query,
        status=202,
        answer=answers.Recomputation,
        example=examples.RECOMPUTATION,
        errors={403: ["not_staff"], 422: ["idempotency_key_reused"]},
    )
    def post(self, request: Request) -> Response:
        """Leaderboards stay complete and up to date while it runs.

        If a recomputation that staff requested is still unfinished, that one is returned instead.
        """
        staff_id = staff(request).pk
        Query.read(request)
        NoBody.read(request)
        run = recomputations.request(staff_id)
        return Response(_answer(run), 202, headers={"Location": f"{request.path_info}/{run.id}"})


class OneRecomputationView(View):
    @operation(
        "get_recomputation",
        "See how a recomputation is going (staff only)",
        query=Query,
        answer=answers.Recomputation,
        example=examples.RECOMPUTATION,
        errors={403: ["not_staff"]},
    )
    def get(self, request: Request, id: UUID) -> Response:
        run = Recomputation.objects.filter(id=id).first()
        if run is None:
            raise not_found(_("No recomputation has this id."))
        staff(request)
        Query.read(request)
        return Response(_answer(run))


def _answer(run: Recomputation) -> answers.Recomputation:
    names = answers.Recomputation.__struct_fields__
    return answers.Recomputation(**{name: getattr(run, name) for name in names})
