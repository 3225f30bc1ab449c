from rest_framework.request import Request
from rest_framework.response import Response

from accounts import unsubscribing
from accounts.api import bodies
from config.api.schema import operation
from config.api.views import PublicView


class UnsubscriptionsView(PublicView):
    authentication_classes = ()

    @operation(
        "unsubscribe_from_mail",
        "Turn off turn reminders by mail, with a mailed token",
        body=bodies.Unsubscription,
        status=204,
    )
    def post(self, request: Request) -> Response:
        """This sets `turn_mail` to false. The token works while the account has that address."""
        unsubscribing.unsubscribe(**bodies.Unsubscription.read(request))
        return Response(status=204)
