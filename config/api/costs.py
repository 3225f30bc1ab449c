"""Classify requests by how much work they take.

The server runs costly requests on a separate thread pool, so that they do not hold up moves.
"""

from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.urls import Resolver404, ResolverMatch, get_resolver

from config.languages.tags import ACCOUNT, asked_for

# A request with more body and query than this is costly to validate, whatever its route.
SMALL_BYTES = 1024


class Cost(Enum):
    PLAIN = auto()  # Needs no database.
    LOW = auto()  # Reads or writes a few rows by key, as a move does.
    LIVE = auto()  # As cheap as LOW, but then opens a live stream.
    HIGH = auto()


def cost_of(environ: Mapping[str, Any]) -> Cost:
    path, method, query = environ["PATH_INFO"], environ["REQUEST_METHOD"], environ["QUERY_STRING"]
    if not path.startswith(("/api/", "/admin", "/metrics", "/unsubscribe")):
        return Cost.LOW if path.startswith("/readyz") else _plain(query)
    view = _view_at(path)
    if not (view and hasattr(view, "cost")):
        return Cost.HIGH
    # A browser sends a CORS preflight before a move, so OPTIONS must be as quick as one.
    cost: Cost = Cost.LOW if method == "OPTIONS" else view.cost(method, query)
    if cost is Cost.PLAIN:
        return _plain(query)
    is_large = int(environ["CONTENT_LENGTH"]) + len(query) > SMALL_BYTES
    return Cost.HIGH if is_large and cost is Cost.LOW else cost


def _plain(query: str) -> Cost:
    """Return the cost of a route that needs no database, unless to read the account's language."""
    return Cost.LOW if query and asked_for(query) == ACCOUNT else Cost.PLAIN


def body_limit(path: str) -> int:
    """Return how many bytes the body of a request to this path may have."""
    view = _view_at(path) if path.startswith("/api/") else None
    return getattr(view, "max_body_bytes", None) or settings.MAX_BODY_BYTES


def _view_at(path: str) -> Any:
    match = route(path.removesuffix("/"))
    return getattr(match and match.func, "view_class", None)


def route(path: str) -> ResolverMatch | None:
    """Resolve a path, caching the result because a game's moves repeat the same few paths."""
    return _route(path) if len(path) < 200 else _route.__wrapped__(path)


@lru_cache(maxsize=1024)
def _route(path: str) -> ResolverMatch | None:
    try:
        return get_resolver().resolve(path)
    except Resolver404:
        return None
