from rest_framework.request import Request
from rest_framework.response import Response

from accounts import email_changes
from accounts.api import bodies
from config.api.schema import operation
from config.api.throttling import limit
from config.api.views import PublicView


class UndoEmailChangeView(PublicView):
    authentication_classes = ()
    throttle_classes = [limit("password_reset")]

    @operation("undo_email_change", "Undo an email change", body=bodies.EmailChangeUndo, status=204)
    def post(self, request: Request) -> Response:
        """Restore the account's previous email, using the token that was mailed to that address.

        The token works once, within seven days. Every device is signed out, the password stops
        working, and every identity is unlinked. The restored address is sent a password reset link.
        """
        email_changes.undo(**bodies.EmailChangeUndo.read(request))
        return Response(status=204)
