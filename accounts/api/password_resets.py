from rest_framework.request import Request
from rest_framework.response import Response

from accounts import resets
from accounts.api import answers, bodies
from config.api.schema import operation
from config.api.throttling import limit
from config.api.views import PublicView


class PasswordResetsView(PublicView):
    authentication_classes = ()
    throttle_classes = [limit("password_reset")]

    @operation(
        "request_password_reset", "Ask for a reset link", body=bodies.PasswordReset, status=202
    )
    def post(self, request: Request) -> Response:
        """The response is the same whether or not the address belongs to an account."""
        resets.request(**bodies.PasswordReset.read(request))
        return Response(status=202)


class CheckResetView(PublicView):
    authentication_classes = ()
    throttle_classes = [limit("password_reset")]

    @operation(
        "check_password_reset",
        "Find whose password a reset token would change",
        body=bodies.PasswordResetCheck,
        answer=answers.Player,
        example=answers.EXAMPLE_PLAYER,
    )
    def post(self, request: Request) -> Response:
        """The token is not used up."""
        account = resets.owner_of(**bodies.PasswordResetCheck.read(request))
        return Response(answers.Player.unhidden(account))


class ConfirmResetView(PublicView):
    authentication_classes = ()
    throttle_classes = [limit("password_reset")]

    @operation(
        "confirm_password_reset",
        "Set a new password with a reset token",
        body=bodies.PasswordResetConfirmation,
        status=204,
    )
    def post(self, request: Request) -> Response:
        """The reset token works once, within an hour. Every device is signed out."""
        resets.confirm(**bodies.PasswordResetConfirmation.read(request))
        return Response(status=204)
