from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from accounts.models import Account
from games.models import Game, Outbox
from tests.stats.simulated import simulate


def test_games_are_real_counted_and_spread_over_the_span(anyone, tmp_path):
    simulate(30, players=5, days=10)
    assert Account.objects.filter(is_simulated=True).count() == 5
    ends = list(Outbox.objects.order_by("position").values_list("ended_at", flat=True))
    now = timezone.now()
    assert (len(ends), ends) == (30, sorted(ends))
    assert now - timedelta(days=10) < ends[0] < ends[-1] - timedelta(days=9) < ends[-1] < now
    assert not Outbox.objects.filter(position=None)
    for game in Game.objects.filter(visibility="public")[:5]:
        record = tmp_path / "record.json"
        record.write_bytes(anyone.get(f"/games/{game.id}/record").content)
        call_command("verify", record)
    call_command("rebuild", "--check", verbosity=0)


def test_it_can_add_to_its_own_players_and_to_staff(db):
    Account.objects.create_superuser("boss")
    simulate(2)
    simulate(2)
    assert (Game.objects.count(), Account.objects.count()) == (4, 17)


def test_it_refuses_real_players_unless_forced(ada):
    with pytest.raises(CommandError, match="--force"):
        simulate(1)
    assert (Game.objects.count(), Account.objects.count()) == (0, 1)
    call_command("simulate", "--force", "--games=1", verbosity=0)
    assert Game.objects.count() == 1


@pytest.mark.parametrize("flag", ["--games=0", "--players=-1", "--days=99999"])
def test_a_size_out_of_range_is_named(db, flag):
    with pytest.raises(CommandError, match=flag.partition("=")[0]):
        call_command("simulate", flag)
