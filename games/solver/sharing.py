"""Share the solver's work between rulesets with equal rules, and bound what is kept in memory."""

from collections.abc import Callable
from functools import cache, lru_cache, wraps
from typing import Any, TypeVar, cast

from games.rules import RULESETS
from games.rules.canonical import canonical
from games.rules.document import Rules
from games.rules.interpreter import interpret
from games.rules.ruleset import Ruleset

# Anyone can write house rules, so each of the solver's caches holds only this many of them.
CACHED_HOUSE_RULES = 24

Builder = TypeVar("Builder", bound=Callable[..., Any])


def is_house(ruleset: Ruleset) -> bool:
    """Say whether the rules come from a document, and no built-in ruleset has the same."""
    return ruleset.rules is not None and not any(map(ruleset.plays_like, RULESETS.values()))


def stand_in(ruleset: Ruleset) -> Ruleset:
    """Return the one object that the solver uses for every ruleset with these rules.

    That is the built-in ruleset that has them, or else one without anyone's name or labels.
    """
    if ruleset.rules is None or _is_built_in(ruleset):
        return ruleset
    built_in = next(filter(ruleset.plays_like, RULESETS.values()), None)
    return built_in or _nameless(canonical(ruleset.rules))


def per_ruleset(build: Builder) -> Builder:
    """Cache a function whose first argument is a ruleset. It is called with the `stand_in`.

    Results for the built-in rulesets are kept for good, so house rules cannot push them out.
    """
    for_good, for_now = cache(build), lru_cache(CACHED_HOUSE_RULES)(build)

    @wraps(build)
    def cached(ruleset: Ruleset, *args: Any, **kwargs: Any) -> Any:
        ruleset = stand_in(ruleset)
        return (for_good if _is_built_in(ruleset) else for_now)(ruleset, *args, **kwargs)

    return cast(Builder, cached)


def _is_built_in(ruleset: Ruleset) -> bool:
    return RULESETS.get(ruleset.id) is ruleset


@lru_cache(CACHED_HOUSE_RULES)
def _nameless(rules: Rules) -> Ruleset:
    return interpret(id="house_rules", name="House rules", description="", rules=rules)
