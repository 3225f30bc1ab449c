"""The client as an installed app, with its service worker."""

import struct

import pytest
from playwright.sync_api import expect

from tests.stack import eventually
from tests.web.installing import installed, proxy_to

pytestmark = pytest.mark.slow


@pytest.fixture
def host(stack):
    with proxy_to(stack) as proxy:
        yield proxy


def release_shown(player):
    return player.page.locator("script").get_attribute("src").removesuffix("/main.js")


def test_the_manifest_makes_it_installable(visitor):
    page = visitor().open("/").page
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    sizes = set()
    for icon in page.request.get("/manifest.webmanifest").json()["icons"]:
        sizes.add(
            size := "{}x{}".format(
                *struct.unpack(">II", page.request.get(icon["src"]).body()[16:24])
            )
        )
        assert size == icon["sizes"]
    assert sizes == {"192x192", "512x512"}


@pytest.mark.parametrize("down", ["unreachable", "behind a proxy"])
def test_a_move_made_in_an_outage_outlasts_a_reload_in_it(visitor, stack, host, down):
    api = stack.api().as_guest()
    player = installed(visitor, host, f"/games/{api.do(api.create(), 'roll')['id']}", api)
    host.down = down
    for control in (player.die(0), player.die(2), player.die(4), player.box("chance")):
        player.tap(control)
    player.page.reload()
    player.sees("Your move is saved, and will be sent")
    assert player.boxes() == {}
    host.down = False
    expect(player.box("chance")).to_have_attribute("data-state", "filled")


def test_a_new_release_is_shown_at_the_first_load_and_replaces_the_one_kept(visitor, host):
    reader = installed(visitor, host, "/rules")
    host.later = True
    assert release_shown(reader.open("/rules")) == "/static/client/later"
    eventually(lambda: reader.page.evaluate("caches.keys()") == ["/static/client/later"])
    host.down = True
    assert release_shown(reader.open("/sign-in")) == "/static/client/later"
    expect(reader.heading).to_have_text("Sign in")


@pytest.mark.parametrize("worker", [True, False])
def test_a_page_left_open_takes_a_new_release_at_its_next_link(visitor, host, worker):
    if worker:
        reader = installed(visitor, host, "/rules")
        host.later = True
        reader.page.evaluate(
            """() => new Promise((changed) => {
                navigator.serviceWorker.addEventListener("controllerchange", () => changed());
                document.dispatchEvent(new Event("visibilitychange"));
            })"""
        )
    else:
        reader = visitor(base_url=host.url).open("/rules")
        reader.expect_failed_requests("404")
        host.later = True
    with reader.page.expect_event("load"):
        reader.follow("Sign in")
    expect(reader.heading).to_have_text("Sign in")
    assert release_shown(reader) == "/static/client/later"


def test_a_game_that_outlasts_its_release_still_ends_in_its_replay(visitor, stack, host, duel):
    api = stack.api().as_guest()
    game = api.create()
    player = visitor(api, base_url=host.url)
    player.expect_failed_requests("net::ERR_", "404")
    player.open_game(game)
    host.later = True
    player.resign()
    player.sees("Were the dice fair?")
    assert release_shown(player) == "/static/client/later"
