"""Keep released Python names importable after they have been renamed or moved.

`ALIASES` is the only place that knows the old names. Rollbook's own code never uses them.
"""

import sys
from collections.abc import Sequence
from functools import partial
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

# Maps each released name to its current one. A row for a whole module covers every name in it.
ALIASES = {
    "accounts.mail:due": "accounts.retired:due_mail",
    "accounts.models:ResetRequest": "accounts.models:Mail",
    "accounts.notices.outbox:FIRST_PAUSE": "config.outgoing.posts:FIRST_PAUSE",
    "accounts.notices.outbox:GIVE_UP_AFTER": "config.outgoing.posts:GIVE_UP_AFTER",
    "accounts.notices.outbox:LEASE": "config.outgoing.posts:LEASE",
    "accounts.notices.outbox:LONGEST_PAUSE": "config.outgoing.posts:LONGEST_PAUSE",
    "accounts.notices.outbox:Outcome": "config.outgoing.posts:Outcome",
    "accounts.notices.posts": "config.outgoing.posts",
    "accounts.notices.sending:LINGER_SECONDS": "config.outgoing.sending:LINGER_SECONDS",
    "accounts.notices.sending:PATIENCE_SECONDS": "config.outgoing.sending:PATIENCE_SECONDS",
    "accounts.notices.sending:Sending": "config.outgoing.sending:Sending",
    "accounts.notices.sending:TICK_SECONDS": "config.outgoing.sending:TICK_SECONDS",
    "accounts.resets:LIFETIME": "accounts.letters:RESET_LIFETIME",
    "accounts.resets:MAX_LIVE_LINKS": "accounts.letters:MAX_LIVE_LINKS",
    "accounts.resets:RETRY_AFTER": "accounts.mail:RETRY_AFTER",
    "accounts.resets:send_due": "accounts.mail:send_due",
    "config.stack.services:PYTHON": "config.commands:PYTHON",
    "config.stack.services:ROLLBOOK": "config.commands:ROLLBOOK",
    "games.api.base:IDEMPOTENCY_KEY": "config.api.idempotency:IDEMPOTENCY_KEY",
    "games.api.base:MAX_KEY_LENGTH": "config.api.idempotency:MAX_KEY_LENGTH",
    "games.api.live.feed:KEEP_ALIVE": "config.live.sse:KEEP_ALIVE",
    "games.api.live.feed:KEEP_ALIVE_SECONDS": "config.live.sse:KEEP_ALIVE_SECONDS",
    "games.api.live.feed:OUTAGE_RETRY_SECONDS": "config.live.sse:OUTAGE_RETRY_SECONDS",
    "games.api.live.feed:RECONNECT": "config.live.sse:RECONNECT",
    "games.api.live.hub": "config.live.hub",
    "games.api.live.hub:wake": "games.retired:wake",
    "games.api.live.hub:watching": "games.retired:watching",
    "games.api.stats.players:Position": "games.api.stats.players:HistoryCursor",
    "games.contests.api.inputs:Moment": "config.api.fields:Moment",
    "games.contests.closing:TOLD_AT_ONCE": "games.contests.announcing:TOLD_AT_ONCE",
    "games.contests.closing:tell_entrants": "games.contests.announcing:tell_entrants",
    "games.contests.hosting:full_account_needed": "games.contests.retired:full_account_needed",
    "games.contests.hosting:locked": "accounts.authentication:lock_account",
    "games.contests.hosting:not_open": "games.contests.retired:not_open",
    "games.contests.closing:untold": "games.contests.retired:untold",
    "games.contests.names:tidy": "accounts.names:tidy_shown_name",
    "games.contests.screening:due": "games.contests.retired:unscreened",
    "games.engine.fairness:SCHEME": "games.engine.policy:OWN_DICE",
    "games.engine.state:SHARED_DICE": "games.engine.policy:SHARED_DICE",
    "games.metrics:MOST_COUNTED": "config.queues.base:MOST_COUNTED",
    "games.models:Standing": "games.models:BoardEntry",
    "games.models.aggregates:Standing": "games.models:BoardEntry",
    "games.models.queues:Queued": "config.models:Queued",
    "games.moderation.sanctions:evict_banned_players": (
        "games.services.evictions:evict_closed_accounts"
    ),
    "games.moderation.sanctions:winding_up": "games.moderation.retired:winding_up",
    "games.moderation.tasks:evict_banned_players": "games.tasks:evict_deleted_accounts",
    "games.projections.analytics:View": "games.projections.analytics:SqlView",
    "games.projections.consumers:CONSUMERS": "config.queues.transactional:TRANSACTIONAL_QUEUES",
    "games.projections.consumers:Consumer": "config.queues.transactional:TransactionalQueue",
    "games.projections.consumers:RETRIES": "config.queues.transactional:RETRIES",
    "games.projections.counting.batches:Entry": "games.projections.counting.batches:NumberedGame",
    "games.projections.counting.standings": "games.projections.counting.boards",
    "games.projections.decisions:Choice": "games.projections.decisions:StoredMove",
    "games.projections.decisions:Decision": "games.projections.decisions:StoredDecision",
    "games.projections.decisions:KIND_OF_ROLL": "games.retired:KIND_OF_ROLL",
    "games.projections.decisions:voided_games": "games.models.exclusions:voided_games",
    "games.projections.insights:Sums": "games.projections.insights:InsightSums",
    "games.services.evictions:evict": "games.retired:evict",
    "games.services.evictions:evict_deleted_accounts": (
        "games.services.evictions:evict_closed_accounts"
    ),
    "games.services.evictions:winding_up": "games.retired:winding_up",
    "games.services.players:new_share_code": "games.services.creation:new_share_code",
    "games.services.recomputations:due": "games.retired:due_recomputations",
    "games.services.simulated_cheats": "games.simulation.cheats",
    "games.services.simulated_cheats:Kind": "games.simulation.cheats:CheatKind",
    "games.services.simulated_games": "games.simulation.playing",
    "games.services.simulated_games:Player": "games.simulation.playing:SimulatedPlayer",
    "games.services.simulation": "games.simulation.filling",
    "games.solver.standings": "games.solver.layout",
    "games.solver.standings:Standings": "games.solver.layout:CardStates",
    "games.solver.totals:Player": "games.solver.totals:Contender",
}

_OLD_MODULES = {old.partition(":")[0] for old in ALIASES}


def install() -> None:
    """Make imports of the old names work. Each top-level package calls this as it is imported."""
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())


def _look_up(module: str, name: str) -> Any:
    """Return what a name that has left this module stands for today."""
    if new_name := ALIASES.get(f"{module}:{name}"):
        return resolve_name(new_name)
    if new_module := ALIASES.get(module):
        return resolve_name(f"{new_module}:{name}")
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


class _Finder(MetaPathFinder):
    """Steps in for the modules that `ALIASES` names, and leaves all other imports alone."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _OLD_MODULES:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:
            return ModuleSpec(name, _RemovedModule())
        spec.loader = _ExistingModule(name, spec.origin)
        return spec


class _ExistingModule(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_look_up, module.__name__)


class _RemovedModule(Loader):
    def exec_module(self, module: ModuleType) -> None:
        successor = ALIASES.get(module.__name__)
        names = [*vars(resolve_name(successor))] if successor else []
        names += [old.partition(":")[2] for old in ALIASES if old.startswith(f"{module.__name__}:")]
        vars(module).update(
            {name: _look_up(module.__name__, name) for name in names if name[0] != "_"}
        )
