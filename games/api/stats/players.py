"""One player's stats, rating history and record against another."""

from typing import Annotated, Any, TypeVar
from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.privacy import PRIVATE_PROFILE, require_visible
from config.api.paging import Page, PageQuery, page_of, paginate, read_cursor
from config.api.problems import invalid, not_found
from config.api.schema import operation
from config.api.views import PublicView
from games.api.base import find_player, viewer
from games.api.stats import answers, examples, figures
from games.api.stats.filters import VariantQuery
from games.projections import sums
from games.projections.counting.ratings import GAMES_TO_ESTABLISH, OPPONENTS_TO_ESTABLISH
from games.projections.queries import players

Entry = TypeVar("Entry", answers.PlayerStats, answers.HeadToHead)
HistoryCursor = Annotated[int, Meta(ge=1, lt=2**63 - 1)]


class PlayerQuery(PageQuery, VariantQuery):
    problems = PRIVATE_PROFILE


class PlayerStatsView(PublicView):
    @operation(
        "list_player_stats",
        "Get a player's stats",
        query=PlayerQuery,
        answer=page_of(answers.PlayerStats),
        example=Page([examples.PLAYER], None),
    )
    def get(self, request: Request, username: str) -> Response:
        """There is one entry for each ruleset and dice mode that the player has played.

        Name the player by username or id, or use `me`.
        """
        careers = players.careers(_player(request, username))
        return _by_variant(request, [_stats(career) for career in careers])


class RatingsView(PublicView):
    @operation(
        "list_player_ratings",
        "List a player's rating after each rated game, newest first",
        query=PlayerQuery,
        answer=page_of(answers.RatingChange),
        example=Page([examples.RATING], None),
    )
    def get(self, request: Request, username: str) -> Response:
        account_id, query = _player(request, username), PlayerQuery.read(request)
        cards = players.rated_cards(account_id, **_variant(query))
        if before := read_cursor(query, HistoryCursor):
            cards = cards.filter(position__lt=before)
        rows = list(cards[: query["limit"] + 1])
        page = paginate(request, rows, query["limit"], lambda card: card.position)
        return Response(Page([_rating_change(card) for card in page.results], page.next))


class HeadToHeadView(PublicView):
    @operation(
        "list_head_to_head",
        "Get a player's record against another",
        query=PlayerQuery,
        answer=page_of(answers.HeadToHead),
        example=Page([examples.HEAD_TO_HEAD], None),
    )
    def get(self, request: Request, username: str, opponent: str) -> Response:
        """A win means ranking above the opponent, whoever else played.

        If both resign, it is a draw. Private games are included only for the two players.
        """
        own, other = _player(request, username), _player(request, opponent)
        if own == other:
            raise invalid("opponent", _("Name two different players."))
        records = players.head_to_head(own, other, public_only=viewer(request) not in (own, other))
        return _by_variant(request, [answers.HeadToHead(**record) for record in records])


def _player(request: Request, name: str) -> UUID:
    if account_id := find_player(request, name):
        require_visible(request, account_id)
        return account_id
    raise not_found(_("Nobody has this name; send `me`, a username or an id."))


def _variant(query: dict[str, Any]) -> dict[str, Any]:
    return {name: query[name] for name in ("ruleset", "loaded_dice") if name in query}


def _by_variant(request: Request, entries: list[Entry]) -> Response:
    def key(entry: Entry) -> tuple[str, bool]:
        return entry.ruleset, entry.loaded_dice

    query = PlayerQuery.read(request)
    after, wanted = read_cursor(query, tuple[str, bool]) or ("", False), _variant(query).items()
    rows = [
        entry
        for entry in sorted(entries, key=key)
        if key(entry) > after and all(getattr(entry, name) == value for name, value in wanted)
    ]
    return Response(paginate(request, rows, query["limit"], key))


def _stats(career: dict[str, Any]) -> answers.PlayerStats:
    totals, opponents = sums.decode(career.pop("sums")), career.pop("opponents")
    return answers.PlayerStats(
        **career,
        games=totals.cards,
        resigned=totals.resigned,
        claimed=totals.claimed,
        games_needed=max(GAMES_TO_ESTABLISH - career["rated_games"], 0),
        opponents_needed=OPPONENTS_TO_ESTABLISH - opponents,
        total_points=totals.total_points,
        average=round(totals.total_points / (totals.scored or 1), 2),
        **figures.boxes(totals, career["ruleset"]),
    )


def _rating_change(card: Any) -> answers.RatingChange:
    return answers.RatingChange(
        ruleset=card.ruleset,
        loaded_dice=card.loaded_dice,
        game_id=card.game_id if card.public else None,
        ended_at=card.ended_at,
        rating=card.rating,
        change=card.rating_change,
        mu=card.mu,
        sigma=card.sigma,
    )
