import pytest
from django.core.management import call_command

from accounts.models import Account
from games.models import CardReview, Scorecard
from games.moderation import suspects
from games.projections import reviews
from tests.moderation.steps import impose
from tests.stats.ended import Resigns, ended


def signs():
    return {
        Account.objects.get(id=who).username: [each.sign for each in evidence]
        for who, evidence in suspects.find().items()
    }


@pytest.fixture(autouse=True)
def on_less_evidence(monkeypatch, db):
    for name, value in {"FEWEST_GAMES": 3, "LATEST_GAMES": 3, "FEWEST_WINS": 3}.items():
        monkeypatch.setattr(suspects, name, value)
    monkeypatch.setattr(suspects, "FEW_ACCOUNTS", 1)


def test_fed_wins_are_listed_with_the_evidence_until_staff_have_acted(admin, staff):
    for n in range(3):
        ended(farmer=200, puppet=100)
        ended(**{"collector": 100, f"quitter{n}": Resigns(5)})
        ended(**{"honest": 200, f"other{n}": 100})
        ended(friend=200, pal=100, friendly=True)
    assert signs() == {"farmer": ["wins from a few accounts"], "collector": ["wins by resignation"]}
    page = admin.get("/admin/moderation/suspect/").text
    assert ("3 of 3 rated wins were over" in page, ">puppet</a>" in page) == (True, True)
    assert "/admin/moderation/suspect/" in admin.get("/admin/").text

    impose(staff, "unrank", player="farmer")
    assert list(signs()) == ["collector"]


def test_an_honest_past_does_not_hide_near_perfect_play():
    for n, lost in enumerate([60, 1, 0, 2]):
        assert signs() == {}
        card = Scorecard.objects.get(game_id=ended(**{"ann": 100, f"other{n}": 200}), seat=1)
        figures = dict.fromkeys(["expected_start", "luck", "points_lost_to_clock", "decisions"], 0)
        figures |= dict.fromkeys(["inaccuracies", "mistakes", "blunders", "loaded_dice"], 0)
        CardReview.objects.create(pk=card.pk, complete=True, points_lost=lost, **figures)
    assert signs() == {"ann": ["near-perfect play"]}


@pytest.mark.slow
def test_planted_cheats_are_found(monkeypatch):
    call_command("solve", verbosity=0)
    monkeypatch.setattr("games.simulation.cheats.GAMES", 4)
    call_command("simulate", games=4, players=20, cheats=1, seed=1, verbosity=0)
    reviews.review_pending(60)
    found = {name.split("-")[0]: sign for name, sign in signs().items()}
    assert "near-perfect play" in found["assisted"]
    assert "wins by resignation" in found["collector"]
