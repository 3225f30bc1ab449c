from datetime import timedelta

from django.core.management import call_command
from django.db.models import Min

from accounts.models import Account
from games.models import Game, Scorecard
from games.simulation import filling
from tests.clubs.steps import at, table
from tests.stats.simulated import simulate


def test_it_makes_a_club_and_spreads_the_sign_ups(anyone, monkeypatch):
    monkeypatch.setattr(filling, "FEWEST_TO_SHARE", 60)
    simulate(60, players=24, days=40)
    assert Game.objects.count() == 60
    [club] = anyone.read("/clubs")["results"]
    running, ended = anyone.read(at(club, "seasons"))["results"]
    assert (running["status"], ended["status"]) == ("open", "ended")
    assert max(table(anyone, club, season=ended["id"]).values()) > 0
    assert ended["winners"]
    [summary] = anyone.read(at(club, "brackets"))["results"]
    bracket = anyone.read(at(club, "brackets", summary))
    assert bracket["winner"] == bracket["rounds"][-1][0]["winner"] is not None

    signed_up = dict(Account.objects.values_list("id", "created_at"))
    assert max(signed_up.values()) - min(signed_up.values()) > timedelta(days=25)
    assert len({at.date() for at in signed_up.values()}) > 10
    played = Scorecard.objects.exclude(account_id=None).values_list("account_id")
    assert all(signed_up[who] < first for who, first in played.annotate(Min("ended_at")))
    call_command("rebuild", "--check", verbosity=0)
