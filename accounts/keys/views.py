"""Routes with which a key signs players in, finds them again, and keeps notes on them."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import ValidationError

from accounts.api.answers import EXAMPLE_SESSION, Player, Session
from accounts.api.players import player_named
from accounts.api.sessions import new_session
from accounts.keys import answers, external, metadata
from accounts.keys.models import ExternalId
from accounts.models import Account
from accounts.names import MAX_NAME_INPUT
from config.api import fields
from config.api.costs import Cost
from config.api.inputs import Body
from config.api.metadata import EXAMPLE, SCHEMA, Metadata
from config.api.paging import Page, PageQuery, page_of, paginate, read_cursor
from config.api.schema import operation
from config.api.scopes import SEES_METADATA, KeyScope, calling_key
from config.api.throttling import limit
from config.api.views import View

MAX_EXTERNAL_ID = 255


def _refuse_outer_spaces(external_id: str) -> None:
    """Trimming them would sign the user "ada " in to the account of the user "ada"."""
    if external_id != external_id.strip():
        raise ValidationError(_("An external id cannot start or end with white space."))


class ExternalSignIn(Body):
    example = {"external_id": "user-4711", "username": "ada"}
    external_id = fields.Text(
        max_length=MAX_EXTERNAL_ID,
        trim_whitespace=False,
        validators=[_refuse_outer_spaces],
        help_text="Your own id for the user, which must never change or be reused. Case matters.",
    )
    username = fields.Text(
        max_length=MAX_NAME_INPUT,
        required=False,
        allow_blank=True,
        help_text="The name of a new account, by the rules of `POST /accounts`. It is ignored if "
        "the account exists. By default a name is made up.",
    )


class ExternalAccountsQuery(PageQuery):
    external_id = fields.Text(max_length=MAX_EXTERNAL_ID, required=False)
    player = fields.Text(
        max_length=MAX_NAME_INPUT, required=False, help_text="A username or an id."
    )


class ExternalTokensView(View):
    scopes = {"POST": [KeyScope.PLAYERS]}
    throttle_classes = [limit("key_write", per_account=True)]
    costs = {"POST": Cost.LOW}

    @operation(
        "sign_in_external",
        "Sign in a user of your own (keys only)",
        body=ExternalSignIn,
        status=201,
        answer=Session,
        example=EXAMPLE_SESSION,
        errors={401: ["invalid_credentials"]},
    )
    def post(self, request: Request) -> Response:
        """The first call for an `external_id` creates a full account, which has no password.

        A `username` never matches an existing account: one that is taken is refused as `invalid`,
        with `username_taken`. A banned account gets 401, with `suspended: true`.
        """
        calling_key(request)
        body = ExternalSignIn.read(request)
        with transaction.atomic():
            return new_session(request, external.sign_in(body["external_id"], body.get("username")))


class ExternalAccountsView(View):
    scopes = {"GET": SEES_METADATA}

    @operation(
        "list_external_accounts",
        "List the players who have an external id (keys only)",
        query=ExternalAccountsQuery,
        answer=page_of(answers.ExternalAccount),
        example=Page([answers.EXAMPLE_EXTERNAL_ACCOUNT], None),
    )
    def get(self, request: Request) -> Response:
        """Find a player by your id for them, or your id by the player. This creates no account."""
        query = ExternalAccountsQuery.read(request)
        calling_key(request)
        links = ExternalId.objects.select_related("account").order_by("account_id")
        if after := read_cursor(query, UUID):
            links = links.filter(account_id__gt=after)
        if "external_id" in query:
            links = links.filter(external_id=query["external_id"])
        if "player" in query:
            player = Account.objects.named(query["player"])
            links = links.filter(account=player) if player else links.none()
        found = list(links[: query["limit"] + 1])
        notes = metadata.of_accounts(link.account_id for link in found)
        rows = [
            answers.ExternalAccount(
                Player(link.account_id, link.account.username),
                link.external_id,
                notes[link.account_id],
            )
            for link in found
        ]
        return Response(paginate(request, rows, query["limit"], lambda row: row.player.id))


class PlayerMetadataView(View):
    scopes = {"GET": SEES_METADATA, "PUT": [KeyScope.PLAYERS]}
    throttle_classes = [limit("key_write", per_account=True, on="PUT")]

    @operation(
        "get_player_metadata", "Get a player's metadata (keys only)", answer=SCHEMA, example=EXAMPLE
    )
    def get(self, request: Request, username: str) -> Response:
        calling_key(request)
        return Response(metadata.of_account(player_named(username).id))

    @operation(
        "set_player_metadata",
        "Replace a player's metadata (keys only)",
        body=Metadata,
        answer=SCHEMA,
        example=EXAMPLE,
    )
    def put(self, request: Request, username: str) -> Response:
        """The body is the metadata itself, and `{}` clears it."""
        calling_key(request)
        given = Metadata.read(request)
        with transaction.atomic():
            metadata.replace(player_named(username, lock=True).id, given)
        return Response(given)
