"""Routes for the caller's own account."""

from typing import Any

from rest_framework.request import Request
from rest_framework.response import Response

from accounts import services, sign_up
from accounts.api import answers, bodies
from accounts.api.sessions import new_session
from accounts.authentication import caller
from accounts.models import Account
from config.api.inputs import Body
from config.api.media import body_of
from config.api.schema import operation
from config.api.throttling import address, count, limit
from config.api.views import View
from config.languages.middleware import language_asked_for

# Changing these is not rate-limited.
_PREFERENCES = {"invitations", "language", "muted", "show_online", "turn_mail"}


def _read_counting_guesses(body: type[Body], request: Request) -> dict[str, Any]:
    """Read the body, and count any password in it against the sign-in rate limit."""
    given = body.read(request)
    if "current_password" in given:
        count("sign_in", address(request))
    return given


class MeView(View):
    @operation("get_me", "Get my account", answer=answers.Account, example=answers.EXAMPLE_ACCOUNT)
    def get(self, request: Request) -> Response:
        return Response(answers.Account.of(Account.objects.get(id=caller(request).pk)))

    @operation(
        "update_me",
        "Change my names, email or preferences",
        body=bodies.AccountChange,
        answer=answers.Account,
        example=answers.EXAMPLE_ACCOUNT,
        errors={429: ["rate_limited"]},
    )
    def patch(self, request: Request) -> Response:
        """If you replace or clear the email, the old address is sent a link to undo the change."""
        if not body_of(request).keys() <= _PREFERENCES:
            count("sign_up", str(caller(request).pk))
        change = _read_counting_guesses(bodies.AccountChange, request)
        return Response(answers.Account.of(services.update(caller(request).pk, **change)))

    @operation(
        "delete_me",
        "Delete my account",
        body=bodies.AccountDeletion,
        status=204,
        errors={429: ["rate_limited"]},
    )
    def delete(self, request: Request) -> Response:
        """Permanently remove your name, email, password and devices, and resign your open games.

        Past games stay, under the account's id and with the initials that you used.
        """
        proof = _read_counting_guesses(bodies.AccountDeletion, request)
        services.delete(caller(request).pk, **proof)
        return Response(status=204)


class UpgradeView(View):
    throttle_classes = [limit("sign_up")]

    @operation(
        "upgrade_guest",
        "Turn my guest account into a full one",
        body=bodies.SignUp,
        answer=answers.Session,
        example=answers.EXAMPLE_SESSION,
        errors={**sign_up.ERRORS, 409: ["not_a_guest"]},
    )
    def post(self, request: Request) -> Response:
        """The account keeps its id and history. Both the old token and the new one work."""
        sign_up.require_open()
        given = {"language": language_asked_for(request), **bodies.SignUp.read(request)}
        account = services.upgrade(caller(request).pk, **given)
        return new_session(request, account, status=200)


class PasswordView(View):
    throttle_classes = [limit("sign_in")]

    @operation(
        "change_password",
        "Change my password, or set a first one",
        body=bodies.PasswordChange,
        status=204,
        errors={409: ["guest_account"]},
    )
    def post(self, request: Request) -> Response:
        """Every other device is signed out."""
        me, body = caller(request), bodies.PasswordChange.read(request)
        current = body.get("current_password")
        services.change_password(me.pk, current, body["new_password"], me.token_id)
        return Response(status=204)
