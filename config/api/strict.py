"""Query serializers that refuse a repeated parameter.

Routes from release 1.0.0 accepted repeats, so they cannot use these.
"""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework.request import Request

from config.api.fields import Repeatable
from config.api.inputs import Query
from config.api.paging import PageQuery
from config.api.problems import invalid


class StrictQuery(Query):
    @classmethod
    def read(cls, request: Request) -> dict[str, Any]:
        for name, texts in request.query_params.lists():
            field = cls._shared().fields.get(name)
            if len(texts) > 1 and field and not isinstance(field, Repeatable):
                raise invalid(name, _("Send this parameter only once."), "repeated")
        return super().read(request)


class StrictPageQuery(StrictQuery, PageQuery):
    pass
