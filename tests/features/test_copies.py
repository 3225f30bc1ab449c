"""Copies of the source with a feature removed, or with the tutorial's added, on the real stack."""

import re
import shutil
from pathlib import Path

import pytest
from django.apps import apps
from django.conf import settings

from tests import api_client
from tests.stack import Stack, eventually

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


@pytest.fixture
def source(tmp_path):
    for package in ("accounts", "config", "games"):
        shutil.copytree(ROOT / package, tmp_path / package)
    return tmp_path


@pytest.fixture
def site(source, monkeypatch):
    monkeypatch.setattr(api_client, "check_answer", lambda *_: None)  # its schema is not ours
    stack = Stack(PYTHONPATH=str(source), ROLLBOOK_WEB_PROCESSES="1")
    yield stack
    stack.remove()


def edit_settings(source, old, new):
    file = source / "config/settings.py"
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def remove(source, feature):
    shutil.rmtree(source / feature.replace(".", "/"))
    edit_settings(source, f'    "{feature}",\n', "")


@pytest.mark.parametrize("feature", settings.FEATURES)
def test_the_site_runs_without_a_feature(source, site, feature):
    dependents = [
        app.name for app in apps.get_app_configs() if feature in getattr(app, "needs", ())
    ]
    for each in (feature, *dependents):
        remove(source, each)
    site.start()
    ada, bob = site.api().sign_up("ada"), site.api().sign_up("bob")
    ada.play_out(bob.do(ada.create(seats="me open"), "join"), bob)
    eventually(lambda: len(ada.read("/leaderboards/lucky_dice")["results"]) == 2)
    assert ada.read("/me/export")["account"]["username"] == "ada"
    assert ada.send("DELETE", "/me").status_code == 204
    assert not site.sql("SELECT FROM django_migrations WHERE app = %s", [feature.split(".")[1]])
    assert '"level": "error"' not in site.log.read_text()


def test_a_missing_dependency_is_named(source, site):
    remove(source, "accounts.notices")
    started = site.run("check")
    assert started.returncode == 1
    assert "The feature games.notifications needs accounts.notices." in started.stderr


def test_the_tutorials_feature_works(source, site):
    page = (ROOT / "docs/tutorial.md").read_text()
    files = re.findall(r"^`(\S+\.py)`\n\n```python\n(.*?)```", page, re.S | re.M)
    assert len(files) == page.count("```python")
    (source / "games/badges").mkdir()
    for name, code in files:
        (source / name).write_text(code)
    edit_settings(source, "FEATURES = [\n", 'FEATURES = [\n    "games.badges",\n')
    site.run("makemigrations", "badges").check_returncode()
    site.start()

    ada = site.api().as_guest()
    ada.do(ada.create(), "resign")
    games = [ada.play_out(ada.create()) for _ in range(2)]
    eventually(lambda: len(ada.read("/me/badges")["results"]) == 2)
    first = ada.read("/me/badges", limit=1)
    badges = first["results"] + ada.read(first["next"])["results"]
    assert [(badge["game_id"], badge["total"]) for badge in badges] == [
        (game["id"], game["seats"][0]["scorecard"]["total"]) for game in games
    ]
    assert ada.read("/me/export")["badges"] == badges
    assert "list_badges" in site.run("spectacular", "--validate", "--fail-on-warn").stdout
    ada.send("DELETE", "/me")
    assert site.sql("SELECT FROM badges_badge") == []
