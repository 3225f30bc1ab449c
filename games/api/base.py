"""The base view and helpers that the game routes share."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework.request import Request

from accounts import privacy, tokens
from accounts.authentication import caller, caller_or_none, signed_out
from accounts.models import Account
from config.api import fields
from config.api.idempotency import key_of
from config.api.inputs import Query
from config.api.problems import HeldUp, Problem, invalid, not_found
from config.api.scopes import KeyScope, key_has
from config.api.views import View
from games.engine.refusals import InvalidCommand, Reason, Refusal
from games.services import attendance
from games.services.access import NoSuchGame, unsealed_game, visible_game
from games.services.players import Sender, StaleVersion
from games.store.appending import Busy
from games.store.snapshots import Stored, UnknownRuleset
from games.translating import translate

FORBIDDEN = (Reason.NOT_A_PLAYER, Reason.NOT_CREATOR)


class GameQuery(Query):
    code = fields.Text(required=False, help_text="A private game's share code.")


class GameView(View):
    """A view that anyone may GET, and that turns the game layers' exceptions into API errors."""

    public_methods = frozenset({"GET"})

    def handle_exception(self, exc: Exception) -> Any:
        return super().handle_exception(_as_problem(exc))


def viewer(request: Request) -> UUID | None:
    found = caller_or_none(request)
    return found.pk if found else None


def game_for(request: Request, game_id: UUID) -> Stored:
    if key_has(request, KeyScope.READ):
        return unsealed_game(game_id)
    me = viewer(request)
    stored = visible_game(game_id, me, share_code_in(request))
    attendance.note_reader(stored.game, me)
    return stored


def sender(request: Request) -> Sender:
    """Return the caller, idempotency key and share code of a command's request.

    If the key is invalid, confirm a cached token first, so that a 401 takes priority.
    """
    me = caller(request)
    try:
        return Sender(me, key_of(request, me.pk), share_code_in(request))
    except Problem:
        tokens.confirm(me)
        raise


def find_player(request: Request, name: str) -> UUID | None:
    """Return the id of the account named by `me`, a username or an id, or None if there is none."""
    if name.strip().lower() == "me":
        return caller(request).pk
    account = Account.objects.named(name)
    return account.id if account else None


def player_filter(request: Request, name: str, field: str = "player") -> UUID:
    """Return the id of the player whose results are asked for, if the caller may see them."""
    account_id = player_in_field(request, name, field)
    privacy.require_visible(request, account_id)
    return account_id


def player_in_field(request: Request, name: str, field: str = "player") -> UUID:
    if account_id := find_player(request, name):
        return account_id
    raise invalid(
        field, _("Nobody has this name; send `me`, a username or an id."), "unknown_player"
    )


def share_code_in(request: Request) -> str:
    return request.query_params.get("code", "") if request.META.get("QUERY_STRING") else ""


def _as_problem(error: Exception) -> Exception:
    match error:
        case Refusal():
            return Problem(
                403 if error.reason in FORBIDDEN else 409, error.reason, translate(error.message)
            )
        case InvalidCommand():
            return invalid(error.field, translate(error.message))
        case NoSuchGame():
            return not_found(_("No such game. A private one needs a player's token or its ?code=."))
        case UnknownRuleset():
            return not_found(
                _("This game is of the ruleset {ruleset}, which this server lacks.").format(
                    ruleset=error
                )
            )
        case Busy():
            detail = _("This game is held up. Try again shortly, with the same Idempotency-Key.")
            return HeldUp(503, "game_busy", detail, retry_after=1)
        case StaleVersion():
            detail = _("The game is at version {version}; fetch it, and decide again.").format(
                version=error.version
            )
            return Problem(409, "stale_version", detail, version=error.version)
        case tokens.SignedOut():
            return signed_out()
    return error
