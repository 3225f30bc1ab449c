"""Dice that anyone can recompute once the game's secret is published."""

import hashlib
import hmac
from itertools import count

from games.engine.policy import OWN_DICE, SCRIPTED_DICE, SHARED_DICE
from games.engine.state import Game, Turn
from games.rules.dice import POSITIONS, Hand

SECRET_BYTES = 32
SALT_MARK = "."  # comes between a player's entropy, which may not hold it, and the salt

# The largest multiple of both 6 and 7 that a byte can reach, so that no face is favoured.
_FAIR_LIMIT = 252
_UNFAIR_BYTES = bytes(range(_FAIR_LIMIT, 256))


def commitment(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def next_hand(game: Game, turn: Turn, secret: bytes, loaded_face: int | None, entropy: str) -> Hand:
    """Return all five dice after the turn's next roll, as the game's policy has them thrown."""
    policy = game.policy
    hand = SCHEMES[policy.dice_scheme](secret, turn, loaded_face, entropy)
    if game.script_used == len(policy.script):
        return hand
    script = iter(policy.script[game.script_used :])
    return tuple(face if at in turn.kept else next(script, face) for at, face in enumerate(hand))


def throw(secret: bytes, turn: Turn, loaded_face: int | None, entropy: str) -> Hand:
    """Return all five dice after the turn's next roll, by dice scheme 1."""
    prefix = f"{turn.seat}:{turn.round}:{turn.rolls + 1}"
    return tuple(
        turn.dice[position]
        if turn.dice and position in turn.kept
        else die(secret, f"{prefix}:{position}:{entropy}", loaded_face)
        for position in POSITIONS
    )


def throw_shared(secret: bytes, turn: Turn, loaded_face: int | None, entropy: str) -> Hand:
    """Return all five dice after the turn's next roll, by dice scheme 2.

    Players who throw the same number of dice get the same new faces, wherever their kept dice lie.
    """
    thrown = (die(secret, f"{turn.round}:{turn.rolls + 1}:{n}", loaded_face) for n in count())
    return tuple(
        turn.dice[position] if turn.dice and position in turn.kept else next(thrown)
        for position in POSITIONS
    )


def die(secret: bytes, message: str, loaded_face: int | None) -> int:
    """Derive one die from the secret and a message that names the throw."""
    # `hmac.digest` would release the GIL, and so interrupt a move once for each die.
    digest = hmac.new(secret, message.encode(), "sha256").digest()
    byte = digest.lstrip(_UNFAIR_BYTES)[0]
    if loaded_face is None:
        return byte % 6 + 1
    face = byte % 7 + 1
    return loaded_face if face == 7 else face


# A game is thrown, and verified, by the scheme that its first event names.
SCHEMES = {OWN_DICE: throw, SHARED_DICE: throw_shared, SCRIPTED_DICE: throw}
