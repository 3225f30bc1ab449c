from rest_framework.request import Request
from rest_framework.response import Response

from accounts import verifications
from accounts.api import bodies
from accounts.authentication import caller
from config.api.inputs import NoBody
from config.api.schema import operation
from config.api.throttling import limit
from config.api.views import PublicView, View


class VerificationsView(View):
    throttle_classes = [limit("verification")]

    @operation(
        "request_email_verification",
        "Ask for a link that verifies my email",
        status=202,
        errors={409: ["no_email"]},
    )
    def post(self, request: Request) -> Response:
        """At most three links are sent in an hour, and none if the address is already verified."""
        NoBody.read(request)
        verifications.request(caller(request).pk)
        return Response(status=202)


class ConfirmVerificationView(PublicView):
    authentication_classes = ()
    throttle_classes = [limit("verification")]

    @operation(
        "confirm_email_verification",
        "Verify an email with its mailed token",
        body=bodies.EmailVerification,
        status=204,
    )
    def post(self, request: Request) -> Response:
        """The token works once, within a day, and only while the account still has that address."""
        verifications.confirm(**bodies.EmailVerification.read(request))
        return Response(status=204)
