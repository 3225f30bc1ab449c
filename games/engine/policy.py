"""The few ways in which one kind of game differs from another."""

from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache

from msgspec import Struct

from games.rules.dice import FACES

OWN_DICE = 1  # the dice scheme of an ordinary game
SHARED_DICE = 2  # every game with the same secret gets the same dice
SCRIPTED_DICE = 3  # the faces of the policy's `script`, and then the game's own dice
MAX_SCRIPT = 1000


class Policy(Struct, frozen=True, kw_only=True):
    """How a game is treated, fixed at its creation.

    `dice_scheme` says where its dice come from. A `sealed` game keeps its secret, and is hidden
    from all but its player, until the feature that created it calls `disclose`. A game that
    `counts` enters boards, stats and ratings. No move is accepted from `closes_at` on. A game that
    `waits_for_all` starts only when every seat is taken, and its creator cannot cancel it.

    `script` is empty unless the scheme is 3. It has the faces of the first dice that are thrown, in
    order: from left to right in each roll, whichever seat rolls.
    """

    dice_scheme: int = OWN_DICE
    sealed: bool = False
    counts: bool = True
    closes_at: datetime | None = None
    script: tuple[int, ...] = ()
    waits_for_all: bool = False


@lru_cache(maxsize=1000)
def implied_policy(dice_scheme: int, closes_at: datetime | None) -> Policy:
    """Upcast the two settings that every `game_created` has to the policy that they stand for.

    Shared dice can be learnt from another player, so such games are sealed and never count.
    """
    is_shared = dice_scheme == SHARED_DICE
    return Policy(
        dice_scheme=dice_scheme, sealed=is_shared, counts=not is_shared, closes_at=closes_at
    )


def scripted(faces: Iterable[int]) -> Policy:
    """Return the policy of a test game, whose first dice show these faces."""
    return Policy(dice_scheme=SCRIPTED_DICE, counts=False, script=tuple(faces))


def policy_fault(policy: Policy, seats: int, has_source: bool) -> str | None:
    """Say why a game with so many seats cannot have this policy, or return None if it can."""
    if implied_policy(policy.dice_scheme, policy.closes_at).sealed and not policy.sealed:
        return "a game on shared dice is sealed."
    if policy.sealed and not (seats == 1 and has_source and policy.closes_at):
        return "shared dice are for one seat, in a contest that closes."
    if policy.closes_at and not (policy.sealed and policy.closes_at.tzinfo):
        return "only a game on shared dice closes, at a time with a zone."
    if bool(policy.script) != (policy.dice_scheme == SCRIPTED_DICE):
        return "a game on scripted dice has a script, and no other game has."
    if len(policy.script) > MAX_SCRIPT or not set(policy.script) <= set(FACES):
        return f"a script has up to {MAX_SCRIPT} faces, each from 1 to 6."
    if policy.script and policy.counts:
        return "a game on scripted dice does not count."
    return None
