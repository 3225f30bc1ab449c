"""Routes for signing up, signing in and signing out."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import services, sign_up, tokens
from accounts.api import answers, bodies
from accounts.authentication import caller
from accounts.models import Account
from config.api.inputs import NoBody
from config.api.paging import Page, PageQuery, newest_first, page_of, paginate, read_age_cursor
from config.api.problems import not_found
from config.api.schema import operation
from config.api.throttling import limit
from config.api.views import PublicView, View
from config.languages.middleware import language_asked_for


def new_session(request: Request, account: Account, status: int = 201) -> Response:
    device = "".join(filter(str.isprintable, request.headers.get("User-Agent", "")[:200]))
    session = answers.Session(answers.Account.of(account), services.add_device(account, device))
    return Response(session, status, headers={"Cache-Control": "no-store"})


class AccountsView(PublicView):
    authentication_classes = ()
    throttle_classes = [limit("sign_up")]

    @operation(
        "sign_up",
        "Create an account",
        body=bodies.SignUp,
        status=201,
        answer=answers.Session,
        example=answers.EXAMPLE_SESSION,
        errors=sign_up.ERRORS,
    )
    def post(self, request: Request) -> Response:
        """A taken name or email is refused as `invalid`, with `username_taken` or `email_taken`."""
        sign_up.require_open()
        given = {"language": language_asked_for(request), **bodies.SignUp.read(request)}
        return new_session(request, services.sign_up(**given))


class GuestView(PublicView):
    authentication_classes = ()
    throttle_classes = [limit("guest")]

    @operation(
        "create_guest",
        "Start as a guest",
        status=201,
        answer=answers.Session,
        example=answers.EXAMPLE_SESSION,
        errors=sign_up.ERRORS,
    )
    def post(self, request: Request) -> Response:
        """Store the token: it is the only way into a guest account. It does not expire.

        The account's `language` is that of `lang`.
        """
        sign_up.require_open()
        NoBody.read(request)
        with transaction.atomic():
            return new_session(request, services.create_guest(language_asked_for(request)))


class TokensView(View):
    public_methods = frozenset({"POST"})
    throttle_classes = [limit("sign_in")]

    def perform_authentication(self, request: Request) -> None:
        """Authenticate lazily, so that sending an expired token does not prevent signing in."""

    @operation(
        "sign_in",
        "Sign in",
        body=bodies.SignIn,
        status=201,
        answer=answers.Session,
        example=answers.EXAMPLE_SESSION,
        errors={401: ["invalid_credentials"]},
    )
    def post(self, request: Request) -> Response:
        """The token expires after 90 days without use.

        A banned account gets 401. If the password was right, the answer has `suspended: true`.
        """
        body = bodies.SignIn.read(request)
        return new_session(request, services.sign_in(body["username"], body["password"]))

    @operation(
        "list_devices",
        "List my signed-in devices",
        query=PageQuery,
        answer=page_of(answers.Device),
        example=Page([answers.EXAMPLE_DEVICE], None),
    )
    def get(self, request: Request) -> Response:
        me, query = caller(request), PageQuery.read(request)
        live = newest_first(tokens.live(me.pk), read_age_cursor(query))
        devices = [answers.Device.of(token, me) for token in live[: query["limit"] + 1]]
        return Response(paginate(request, devices, query["limit"], lambda d: (d.created_at, d.id)))


class TokenView(View):
    @operation("sign_out_device", "Sign out one of my devices", status=204)
    def delete(self, request: Request, id: UUID) -> Response:
        NoBody.read(request)
        if not tokens.live(caller(request).pk).filter(id=id).delete()[0]:
            raise not_found(_("You have no device with this id; GET /tokens lists them."))
        return Response(status=204)


class CurrentTokenView(View):
    @operation("sign_out", "Sign out this device", status=204)
    def delete(self, request: Request) -> Response:
        NoBody.read(request)
        me = caller(request)
        tokens.live(me.pk).filter(id=me.token_id).delete()
        return Response(status=204)
