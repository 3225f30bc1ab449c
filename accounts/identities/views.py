from typing import Any
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from accounts import sign_up
from accounts.api.answers import EXAMPLE_SESSION, Session
from accounts.api.bodies import NamingBody, new_username, password_to_check
from accounts.api.sessions import new_session
from accounts.authentication import caller, caller_or_none
from accounts.identities import answers, services
from accounts.identities.models import Identity
from config.api import fields
from config.api.inputs import NoBody
from config.api.paging import Page, newest_first, page_of, paginate, read_age_cursor
from config.api.problems import Problem
from config.api.schema import operation
from config.api.strict import StrictPageQuery
from config.api.throttling import address, count, limit
from config.api.views import View
from config.languages.middleware import language_asked_for

_COUNTED = "rollbook.counted"
_ERRORS = {401: ["invalid_credentials"], 503: ["provider_unavailable"], **sign_up.ERRORS}


class IdToken(NamingBody):
    example = {"provider": "google", "id_token": "eyJhbGciOi...", "nonce": "a-random-string"}
    provider = fields.Word(help_text="As this server names it, such as `apple` or `google`.")
    id_token = fields.Text(max_length=16_384)
    nonce = fields.Text(
        max_length=1024,
        required=False,
        trim_whitespace=False,
        help_text="Required if the token has one, which may be this or its SHA-256 in hex.",
    )
    username = new_username(required=False)


class NewIdentity(IdToken):
    current_password = password_to_check()


class ProvingView(View):
    throttle_classes = [limit("sign_in")]

    def check_throttles(self, request: Request) -> None:
        """Count a request once, though the server retries it while a provider's keys load."""
        if _COUNTED not in request.META:
            super().check_throttles(request)
            request.META[_COUNTED] = True

    def prove(self, body: dict[str, Any]) -> Identity:
        from accounts.identities import id_tokens

        return id_tokens.prove(body["provider"], body["id_token"], body.get("nonce"))


class SignInView(ProvingView):
    public_methods = frozenset({"POST"})

    def perform_authentication(self, request: Request) -> None:
        """Treat a bad bearer token as none, so that an expired guest can still sign in."""
        try:
            super().perform_authentication(request)
        except Problem:
            request.user = None  # type: ignore[assignment]

    @operation(
        "sign_in_with_id_token",
        "Sign in with Apple, Google or another provider",
        body=IdToken,
        status=201,
        answer=Session,
        example=EXAMPLE_SESSION,
        errors=_ERRORS,
    )
    def post(self, request: Request) -> Response:
        """A known identity signs in. A new one makes an account, or upgrades the guest whose token
        is sent. Only then does `username` count, and without it a name is made up.
        """
        body, me = IdToken.read(request), caller_or_none(request)
        proven = self.prove(body)
        account = services.owner(proven)
        if account is None:
            sign_up.require_open()
            count("sign_up", address(request))
            caller_id, language = me.pk if me else None, language_asked_for(request)
            account = services.sign_up(proven, body.get("username"), caller_id, language)
        return new_session(request, account)


class IdentitiesView(ProvingView):
    @operation(
        "list_identities",
        "List my identities, newest first",
        query=StrictPageQuery,
        answer=page_of(answers.Identity),
        example=Page([answers.EXAMPLE_IDENTITY], None),
    )
    def get(self, request: Request) -> Response:
        query = StrictPageQuery.read(request)
        mine = Identity.objects.filter(account_id=caller(request).pk)
        rows = [answers.Identity.of(each) for each in newest_first(mine, read_age_cursor(query))]
        return Response(paginate(request, rows, query["limit"], lambda i: (i.created_at, i.id)))

    @operation(
        "link_identity",
        "Add a way to sign in",
        body=NewIdentity,
        status=201,
        answer=answers.Identity,
        example=answers.EXAMPLE_IDENTITY,
        errors={**_ERRORS, 409: ["identity_taken", "too_many_identities"]},
    )
    def post(self, request: Request) -> Response:
        """Linking it again changes nothing. A guest becomes a full account, and only then does
        `username` count.
        """
        body, me = NewIdentity.read(request), caller(request)
        proven = self.prove(body)
        if me.is_guest:
            sign_up.require_open()
            count("sign_up", address(request))
        linked = services.link(me.pk, proven, body.get("username"), body.get("current_password"))
        return Response(answers.Identity.of(linked), 201)


class IdentityView(View):
    @operation(
        "unlink_identity", "Remove a way to sign in", status=204, errors={409: ["last_way_in"]}
    )
    def delete(self, request: Request, id: UUID) -> Response:
        """A password or another identity has to remain. Devices stay signed in."""
        NoBody.read(request)
        services.unlink(caller(request).pk, id)
        return Response(status=204)
