import pytest

from games.engine.events import DiceKept
from games.models import Event
from games.store import codec


def test_an_old_payload_goes_through_each_later_step(monkeypatch):
    steps = [lambda old: {"round": old["turn"]}, lambda old: {**old, "kept": [4]}]
    monkeypatch.setitem(codec.UPCASTERS, "dice_kept", steps)
    expected = DiceKept(round=2, kept=(4,))
    assert codec.decode("dice_kept", 1, '{"turn": 2}') == expected
    assert codec.decode("dice_kept", 2, '{"round": 2}') == expected
    assert codec.decode("dice_kept", 3, '{"round": 2, "kept": [4]}') == expected


def test_stored_events_are_upcast_on_reading_and_new_ones_get_the_new_version(ada, monkeypatch):
    game = ada.do(ada.create(), "roll")
    monkeypatch.setitem(codec.UPCASTERS, "dice_rolled", [lambda old: {**old, "entropy": "up"}])
    ada.do(game, "roll")
    rolls = ada.read(f"/games/{game['id']}/events", after=2)["results"]
    assert [roll["data"]["entropy"] for roll in rolls] == ["up", ""]
    stored = Event.objects.filter(type="dice_rolled").order_by("seq")
    assert [(row.data_version, row.data["entropy"]) for row in stored] == [(1, ""), (2, "")]


@pytest.mark.parametrize(("event_type", "version"), [("dice_nudged", 1), ("dice_kept", 2)])
def test_an_event_from_a_later_release_is_never_dropped_silently(event_type, version):
    with pytest.raises(codec.UnknownEvent):
        codec.decode(event_type, version, "{}")
