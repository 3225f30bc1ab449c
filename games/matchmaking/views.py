from typing import Any

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import ValidationError

from accounts.authentication import caller
from config.api import fields
from config.api.costs import Cost
from config.api.inputs import Body, NoBody
from config.api.problems import not_found
from config.api.schema import operation
from config.api.throttling import limit
from config.api.views import View
from games.api.bodies import MAX_TURN_SECONDS
from games.api.ruleset_fields import RulesetId
from games.matchmaking import answers, tickets
from games.projections import rulesets


class NewTicket(Body):
    example = {"ruleset": "classic"}
    ruleset = RulesetId(help_text="A built-in or listed ruleset.")
    loaded_dice = fields.Boolean(default=False)
    turn_seconds = fields.Integer(10, MAX_TURN_SECONDS, default=60)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        offered = {entry.ruleset.id: entry.ruleset for entry in rulesets.offered()}
        if attrs["ruleset"] not in offered:
            rulesets.require_playable(attrs["ruleset"])
            detail = _("Only these rulesets have quick matches: {ids}.").format(
                ids=", ".join(offered)
            )
            raise ValidationError({"ruleset": detail}, "invalid_choice")
        if attrs["loaded_dice"] and not offered[attrs["ruleset"]].allows_loaded_dice:
            allowed = ", ".join(rules.id for rules in offered.values() if rules.allows_loaded_dice)
            # Translators: {allowed} is a list of ids of rulesets.
            raise ValidationError(
                {
                    "loaded_dice": _("Loaded dice are an option of {allowed} only.").format(
                        allowed=allowed
                    )
                }
            )
        return attrs


class TicketView(View):
    throttle_classes = [limit("ticket", per_account=True, on="PUT")]
    costs = {"GET": Cost.LOW}

    @operation(
        "put_ticket",
        "Ask for an opponent",
        body=NewTicket,
        answer=answers.Ticket,
        example=answers.EXAMPLE_TICKET,
        errors={409: ["ruleset_retired"]},
    )
    def put(self, request: Request) -> Response:
        """Create a ticket, replacing any that you had.

        The game starts as soon as you are paired with a player who asked for the same settings.
        """
        ticket = tickets.put(caller(request).pk, **NewTicket.read(request))
        return Response(answers.Ticket.of(ticket))

    @operation(
        "get_ticket",
        "Get my ticket",
        answer=answers.Ticket,
        example=answers.EXAMPLE_TICKET,
        errors={404: ["not_found"]},
    )
    def get(self, request: Request) -> Response:
        """A waiting ticket expires a minute after it was last put or read, so keep polling it."""
        if ticket := tickets.read(caller(request).pk):
            return Response(answers.Ticket.of(ticket))
        raise not_found(_("You have no ticket, or it has lapsed; put a new one."))

    @operation(
        "withdraw_ticket", "Withdraw my ticket", status=204, errors={409: ["already_matched"]}
    )
    def delete(self, request: Request) -> Response:
        NoBody.read(request)
        tickets.withdraw(caller(request).pk)
        return Response(status=204)
