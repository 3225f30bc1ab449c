"""Routes for house rules. Two of them take the place of the core's, and add methods."""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _
from msgspec import structs
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import caller, caller_or_none, staff_or_key
from accounts.idempotency import idempotent
from config.api.idempotency import IDEMPOTENCY_KEY
from config.api.inputs import NoBody
from config.api.media import body_of
from config.api.paging import Page, PageQuery, page_of
from config.api.problems import Problem
from config.api.schema import operation
from config.api.scopes import KeyScope, key_has
from config.api.throttling import limit
from config.api.views import PublicView, View
from games.api.rulesets import EXAMPLE, Ruleset, RulesetView, page_from, present, ruleset_named
from games.house_rules import inputs, library, services
from games.house_rules.models import HouseRuleset
from games.projections import rulesets
from games.projections.rulesets import Entry
from games.rules.card import Card, Option
from games.rules.interpreter import interpret
from games.rules.starting_points import STARTING_POINTS

_A_PAGE: dict[str, Any] = {"answer": page_of(Ruleset), "example": Page([EXAMPLE], None)}


class CheckedRuleset(Ruleset, kw_only=True):
    """A ruleset that was posted. `options` is null, except in a dry run with `dice`."""

    options: list[Option] | None = None


class HouseRulesetsView(View):
    public_methods = frozenset({"GET"})
    scopes = {"POST": [KeyScope.RULESETS]}
    throttle_classes = [limit("ruleset", per_account=True)]

    @operation("list_rulesets", "List the rulesets", query=inputs.RulesetsQuery, **_A_PAGE)
    def get(self, request: Request) -> Response:
        """List the built-in rulesets, and then the house rules that the site lists."""
        query = inputs.RulesetsQuery.read(request)
        if query["mine"]:
            entries = library.entries(library.owned_by(caller(request).pk))
        else:
            entries = rulesets.offered()
        return Response(page_from(request, query, entries))

    @operation(
        "create_ruleset",
        "Create house rules, or try them out",
        body=inputs.NewRuleset,
        parameters=[IDEMPOTENCY_KEY],
        status=201,
        also=[200],
        answer=CheckedRuleset,
        example=CheckedRuleset(**structs.asdict(EXAMPLE)),
        errors={
            403: ["full_account_needed", "not_staff"],
            409: ["too_many_rulesets", "ruleset_exists"],
            422: ["idempotency_key_reused"],
        },
    )
    def post(self, request: Request) -> Response:
        """The new id works wherever a built-in ruleset's does. The rules can never be changed.

        With `dry_run` the status is 200 and nothing is kept. Guests may do that too.
        """
        data, me = body_of(request), caller_or_none(request)
        if me and me.is_guest and data.get("dry_run") is not True:
            raise Problem(403, "full_account_needed", _("Guests cannot save rules; sign up first."))
        if data.get("id") is not None or data.get("listed") is True:
            staff_or_key(request, KeyScope.RULESETS)
        body = inputs.NewRuleset.check(data, by_staff=_is_staff(request))
        return _try_out(body) if body.pop("dry_run") else self._create(request, body=body)

    @idempotent
    def _create(self, request: Request, body: dict[str, Any]) -> Response:
        me = caller_or_none(request)
        row = services.create(me.pk if me else None, **body)
        answer = CheckedRuleset(**structs.asdict(present(services.entry_of(row))))
        return Response(answer, 201, headers={"Location": f"{request.path_info}/{row.id}"})


class HouseRulesetView(RulesetView):
    public_methods = frozenset({"GET"})
    scopes = {"PATCH": [KeyScope.RULESETS], "DELETE": [KeyScope.RULESETS]}
    throttle_classes = [limit("ruleset", per_account=True, on="PATCH")]

    @operation(
        "update_ruleset",
        "Change the name, description or labels of my house rules",
        body=inputs.RulesetChange,
        answer=Ruleset,
        example=EXAMPLE,
        errors={403: ["not_owner", "not_staff"]},
    )
    @transaction.atomic
    def patch(self, request: Request, id: str) -> Response:
        """`labels` replaces all of the labels. Staff may change anyone's ruleset."""
        row = _own(request, id)
        values = services.check_change(row, body_of(request), by_staff=_is_staff(request))
        if values.get("listed", row.listed) != row.listed:
            staff_or_key(request, KeyScope.RULESETS)
        services.update(row, **values)
        return Response(present(services.entry_of(row)))

    @operation("retire_ruleset", "Retire my house rules", status=204, errors={403: ["not_owner"]})
    @transaction.atomic
    def delete(self, request: Request, id: str) -> Response:
        """No new game can use them. Existing games and contests go on, and their results stay."""
        row = _own(request, id)
        NoBody.read(request)
        services.update(row, retired=True)
        return Response(status=204)


class StartingPointsView(PublicView):
    @operation("list_starting_points", "List variants to start from", query=PageQuery, **_A_PAGE)
    def get(self, request: Request) -> Response:
        """These well-known variants cannot be played as they are. Post one's `rules` first."""
        entries = [Entry(ruleset, listed=False) for ruleset in STARTING_POINTS]
        return Response(page_from(request, PageQuery.read(request), entries))


def _is_staff(request: Request) -> bool:
    me = caller_or_none(request)
    return me.is_staff if me else key_has(request, KeyScope.RULESETS)


def _own(request: Request, id: str) -> HouseRuleset:
    """Lock and return the ruleset that the path names, if the caller may change it."""
    owner_id = None if _is_staff(request) else caller(request).pk
    return services.locked(ruleset_named(id).id, owner_id)


def _try_out(body: dict[str, Any]) -> Response:
    labels = body.get("labels", {})
    ruleset = interpret(
        id=body.get("id", "dry_run"),
        name=body["name"],
        description=body.get("description", ""),
        rules=body["rules"],
        labels=labels,
    )
    answer = present(Entry(ruleset, labels, listed=body.get("listed", False)))
    options = ruleset.options(Card(), tuple(body["dice"])) if "dice" in body else None
    return Response(CheckedRuleset(**structs.asdict(answer), options=options))
