from collections.abc import Callable, Sequence
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import names
from accounts.api.answers import Player
from accounts.api.players import PlayerBaseView
from accounts.authentication import caller, caller_or_none
from accounts.friends import answers, queries, services
from accounts.friends.models import Block, Friendship
from accounts.models import Account
from accounts.presence import online
from accounts.privacy import Viewer
from config.api import fields
from config.api.inputs import NoBody
from config.api.paging import (
    Page,
    newest_first,
    page_of,
    paginate,
    read_age_cursor,
    read_cursor,
    wrong_cursor,
)
from config.api.problems import invalid, not_found
from config.api.schema import operation
from config.api.strict import StrictPageQuery
from config.api.throttling import limit
from config.api.views import PublicView, View


class SearchQuery(StrictPageQuery):
    q = fields.Text(
        max_length=names.MAX_NAME_INPUT, help_text="The start of a username, in any case."
    )
    match = fields.Choice(
        queries.Match,
        default=queries.Match.START,
        help_text="With `words`, each word of `q` may start any word of the name.",
    )


class FriendsQuery(StrictPageQuery):
    state = fields.Choice(Friendship.State.values, required=False)


class PlayersView(PublicView):
    throttle_classes = [limit("search", per_account=True, on="GET")]

    @operation(
        "search_players",
        "Find players by name",
        query=SearchQuery,
        answer=page_of(answers.Profile),
        example=Page([answers.EXAMPLE_PROFILE], None),
    )
    def get(self, request: Request) -> Response:
        """List the full accounts whose name matches `q`, in order of name.

        Those whose profile is closed to you are left out.
        """
        query, me = SearchQuery.read(request), caller_or_none(request)
        after = read_cursor(query, str) or ""
        if not after.isprintable():
            raise wrong_cursor()
        typed = query["q"].removeprefix("@")
        found = queries.search(me.pk if me else None, typed, after, query["match"])
        found = found.filter(Viewer.of(request).visible_accounts())
        rows = _profiles(request, list(found[: query["limit"] + 1]))
        page = paginate(request, rows, query["limit"], lambda row: names.key(row.username or ""))
        return Response(page)


class PlayerView(PlayerBaseView):
    public_methods = frozenset({"GET"})

    @operation(
        "get_player", "Get a player", answer=answers.Profile, example=answers.EXAMPLE_PROFILE
    )
    def get(self, request: Request, username: str) -> Response:
        """Name the player by username or id, or use `me`."""
        [profile] = _profiles(request, [_named(request, username)])
        return Response(profile)


class FriendsView(View):
    @operation(
        "list_friends",
        "List my friends and requests, newest first",
        query=FriendsQuery,
        answer=page_of(answers.Friend),
        example=Page([answers.EXAMPLE_FRIEND], None),
    )
    def get(self, request: Request) -> Response:
        query = FriendsQuery.read(request)
        mine = Friendship.objects.filter(account_id=caller(request).pk, other__is_active=True)
        if "state" in query:
            mine = mine.filter(state=query["state"])
        page = _page(request, query, mine, answers.Friend.of)
        _mark_online(page.results)
        return Response(page)


class FriendView(View):
    throttle_classes = [limit("friend_request", per_account=True, on="PUT")]

    @operation(
        "add_friend",
        "Ask to be friends, or accept",
        answer=answers.Friend,
        example=answers.EXAMPLE_FRIEND,
        errors={403: ["not_available"], 409: ["too_many_friends"]},
    )
    def put(self, request: Request, username: str) -> Response:
        """If the player has already sent you a request, you become friends.

        Repeating the call changes nothing.
        """
        other = _someone_else(request, username)
        state = services.befriend(caller(request).pk, other.id)
        friend = answers.Friend(Player(other.id, other.username), str(state))
        _mark_online([friend])
        return Response(friend)

    @operation("remove_friend", "Withdraw, decline or unfriend", status=204)
    def delete(self, request: Request, username: str) -> Response:
        services.unfriend(caller(request).pk, _someone_else(request, username).id)
        return Response(status=204)


class BlocksView(View):
    @operation(
        "list_blocks",
        "List those whom I have blocked, newest first",
        query=StrictPageQuery,
        answer=page_of(answers.Block),
        example=Page([answers.EXAMPLE_BLOCK], None),
    )
    def get(self, request: Request) -> Response:
        mine = Block.objects.filter(account_id=caller(request).pk)
        return Response(_page(request, StrictPageQuery.read(request), mine, answers.Block.of))


class BlockView(View):
    @operation("block_player", "Block a player", status=204, errors={409: ["too_many_blocks"]})
    def put(self, request: Request, username: str) -> Response:
        """A block works in both directions. It ends any friendship and withdraws invitations.

        Games in progress continue.
        """
        services.block(caller(request).pk, _someone_else(request, username).id)
        return Response(status=204)

    @operation("unblock_player", "Unblock a player", status=204)
    def delete(self, request: Request, username: str) -> Response:
        services.unblock(caller(request).pk, _someone_else(request, username).id)
        return Response(status=204)


def _named(request: Request, name: str) -> Account:
    is_me = name.strip().lower() == "me"
    if account := Account.objects.named(str(caller(request).pk) if is_me else name):
        return account
    raise not_found(_("Nobody has this name."))


def _someone_else(request: Request, name: str) -> Account:
    NoBody.read(request)
    account = _named(request, name)
    if account.deleted_at:
        raise not_found(_("This account has been deleted."))
    if account.id == caller(request).pk:
        raise invalid("username", _("This is you; name another player."), "oneself")
    return account


def _profiles(request: Request, accounts: list[Account]) -> list[answers.Profile]:
    me = caller_or_none(request)
    relations = queries.relations(me.pk if me else None, [account.id for account in accounts])
    return [answers.Profile.of(account, relations) for account in accounts]


def _mark_online(rows: Sequence[answers.Friend]) -> None:
    present = online.among([row.player.id for row in rows if row.state == Friendship.State.FRIEND])
    for row in rows:
        row.online = row.player.id in present


def _page(
    request: Request, query: dict[str, Any], rows: QuerySet[Any], show: Callable[[Any], object]
) -> Page[Any]:
    found = newest_first(rows.select_related("other"), read_age_cursor(query))
    size = query["limit"]
    page = paginate(request, list(found[: size + 1]), size, lambda row: (row.created_at, row.id))
    return Page([show(row) for row in page.results], page.next)
