import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.solver.fixtures import solved, spreads_of
from tests.web import coached_games
from tests.web.tour import rated_duel
from tests.web.visitor import Visitor

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
AXE = Path(__file__).parent / "node_modules/axe-core/axe.min.js"
PATIENCE_MS = 30_000  # only stops a hang
# A test's routes cannot see past a service worker.
PROFILE = {"reduced_motion": "reduce", "service_workers": "block"}


def missing(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def installed(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        missing(f"The web client's browser tests need one of these on PATH: {', '.join(names)}.")
    return path


# Not for the session: Django refuses to touch a database while Playwright's event loop runs.
@pytest.fixture(scope="package")
def playwright():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    """Chromium's headless shell if it is installed, since that takes about half the CPU time."""
    path = shutil.which("chromium-headless-shell") or installed(*BROWSERS)
    return playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="package")
def full_browser(playwright):
    """For what the headless shell lacks, such as notifications."""
    return playwright.chromium.launch(executable_path=installed(*BROWSERS))


@pytest.fixture(scope="session")
def axe():
    if not AXE.exists():
        missing("The accessibility tests need axe-core: run `npm ci --prefix tests/web`.")
    return AXE.read_text()


@pytest.fixture
def visitor(browser, stack):
    """Opens a fresh browser profile, signed in as `api` if given. Any console error fails."""
    opened = []

    def open_browser(api=None, **options):
        context = browser.new_context(**{"base_url": stack.url, **PROFILE, **options})
        context.set_default_timeout(PATIENCE_MS)
        opened.append(Visitor(context, stack, api))
        return opened[-1]

    yield open_browser
    errors = [error for each in opened for error in each.errors]
    for each in opened:
        each.page.context.close()
    assert errors == []


@pytest.fixture
def player(visitor, stack):
    """A guest who is about to roll in a solo game."""
    api = stack.api().as_guest()
    return visitor(api).open_game(api.create())


@pytest.fixture(scope="package")
def duel(playwright, stack, tables):
    """A rated and reviewable game of Lucky Dice, once it is on the boards, and its two players."""
    spreads_of(tables)
    return rated_duel(stack)


@pytest.fixture(scope="package")
def coached(playwright, stack, tables):
    """The players and games of `coached_games`, once the worker has reviewed them."""
    spreads_of(tables), solved(tables, "classic")
    return coached_games.store_in(stack)
