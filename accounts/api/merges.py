"""The route that merges a guest into the caller's account."""

from rest_framework.request import Request
from rest_framework.response import Response

from accounts import merging
from accounts.authentication import caller
from config.api import fields
from config.api.inputs import Body
from config.api.schema import operation
from config.api.throttling import limit
from config.api.views import View


class GuestMerge(Body):
    guest_token = fields.Text(max_length=200, help_text="The token that the guest played with.")


class MergeView(View):
    throttle_classes = [limit("sign_in")]

    @operation(
        "merge_guest",
        "Make a guest's games mine",
        body=GuestMerge,
        status=204,
        errors={
            403: ["full_account_needed"],
            409: ["playing_together", "guest_sanctioned", "too_many_merges"],
        },
    )
    def post(self, request: Request) -> Response:
        """The guest's games, sheets, clubs, friends and blocks become yours, and its token ends.

        You can play on in its games at once. Ended games, boards and stats follow in a few seconds.
        Its contest entries stay its own. A merge cannot be undone, and is safe to send again.
        """
        merging.merge(caller(request).pk, GuestMerge.read(request)["guest_token"])
        return Response(status=204)
