"""Simulated cheats, for testing the list of suspects. Each username starts with its kind."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random
from uuid import UUID

from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX

from accounts.models import Account
from games.simulation.playing import SimulatedPlayer, Sitting

GAMES = 30  # Games per cheat. All are rated two-player games.


@dataclass(frozen=True, kw_only=True)
class CheatKind:
    assisted: float = 0  # The share of moves that are taken from the solver.
    puppets: int = 0  # Extra accounts that the cheat controls, which play to lose.
    puppets_resign: bool = False
    rigged: float = 1  # The share of games that are played against puppets.


KINDS = {
    "assisted": CheatKind(assisted=1),
    "halfassisted": CheatKind(assisted=0.5),
    "farmer": CheatKind(puppets=5),
    "halffarmer": CheatKind(puppets=5, rigged=0.5),
    "widefarmer": CheatKind(puppets=GAMES),
    "collector": CheatKind(puppets=GAMES, puppets_resign=True),
}


def plant(
    count: int, honest: list[SimulatedPlayer], start: datetime, span: timedelta, rng: Random
) -> list[Sitting]:
    """Create `count` cheats of each kind, and return their unplayed games in time order."""
    sittings = []
    for name, kind in list(KINDS.items()) * count:
        cheat = SimulatedPlayer(_sign_up(name, start, rng), "CH", haste=0, assisted=kind.assisted)
        puppets = [
            SimulatedPlayer(
                _sign_up("puppet", start, rng), "PU", haste=1, gives_up=kind.puppets_resign
            )
            for _ in range(kind.puppets)
        ]
        for n in range(GAMES):
            is_rigged = puppets and n < GAMES * kind.rigged
            opponent = puppets[n % len(puppets)] if is_rigged else rng.choice(honest)
            at, seed = start + span * rng.random(), rng.getrandbits(128)
            sittings.append(Sitting([cheat, opponent], at, seed, settings.SOLVER_TABLES_DIR))
    return sorted(sittings, key=lambda sitting: sitting.start)


def _sign_up(kind: str, at: datetime, rng: Random) -> UUID:
    account_id = UUID(bytes=rng.randbytes(16), version=4)
    Account.objects.create(
        id=account_id,
        username=f"{kind}-{account_id.hex[:12]}",
        password=UNUSABLE_PASSWORD_PREFIX,
        is_simulated=True,
        created_at=at,
    )
    return account_id
