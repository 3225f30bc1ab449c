import hashlib
import hmac
from collections import Counter

import pytest

from games.engine.commands import Roll
from games.engine.fairness import die
from tests.table import Table

SECRET = bytes(range(32))


def as_documented(message, loaded_face=None):
    digest = hmac.new(SECRET, message.encode(), hashlib.sha256).digest()
    byte = next(byte for byte in digest if byte < 252)
    return [1, 2, 3, 4, 5, 6, loaded_face][byte % (7 if loaded_face else 6)]


@pytest.mark.parametrize("loaded_face", [None, 2])
def test_dice_follow_the_published_scheme(loaded_face):
    table = Table("hizee", "me local", secret=SECRET, loaded_dice=True)
    assert table.game.commitment == hashlib.sha256(SECRET).hexdigest()
    table.play_turn()
    table.do(Roll())
    table.do(Roll(loaded_face=loaded_face, entropy="xy"))
    expected = tuple(as_documented(f"2:1:2:{position}:xy", loaded_face) for position in range(5))
    assert table.game.turn.dice == expected


def test_bytes_from_252_up_are_passed_over():
    messages = [str(n) for n in range(2000)]
    high = [m for m in messages if hmac.digest(SECRET, m.encode(), "sha256")[0] >= 252]
    assert len(high) > 10
    assert [die(SECRET, m, None) for m in high] == [as_documented(m) for m in high]


def test_a_loaded_face_is_twice_as_likely_as_each_other():
    thrown = Counter(die(SECRET, str(n), 4) for n in range(35_000))
    assert thrown == pytest.approx({1: 5000, 2: 5000, 3: 5000, 4: 10_000, 5: 5000, 6: 5000}, 0.04)


def test_the_secret_is_published_only_by_the_last_event():
    table = Table(secret=SECRET)
    assert table.play_out().secret == SECRET.hex()
    assert [event for event in table.events if SECRET.hex() in repr(event)] == table.events[-1:]
