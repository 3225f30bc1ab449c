"""A contest's wall, and a player's own row in its standings."""

import numpy as np
import pytest
import zxingcpp
from playwright.sync_api import expect

from tests.api_client import ok
from tests.contests.steps import at, host, play
from tests.stack import eventually
from tests.web.visitor import known_as

pytestmark = pytest.mark.slow


# Draws the image as the browser shows it, and gives one brightness value for each pixel.
PIXELS = """async (image, size) => {
    await image.decode();
    const canvas = new OffscreenCanvas(size, size).getContext("2d");
    canvas.drawImage(image, 0, 0, size, size);
    return [...canvas.getImageData(0, 0, size, size).data.filter((_, index) => index % 4 === 0)];
}"""


def scan(image, size=300):
    pixels = np.array(image.evaluate(PIXELS, size), dtype=np.uint8).reshape(size, size)
    return zxingcpp.read_barcode(pixels).text


def test_the_wall_shows_the_way_in_and_names_entrants_at_once(visitor, stack):
    contest = host(stack.api().sign_up(), visibility="private", guests=True)
    code, entrant = contest["share_code"], stack.api().as_guest()
    link = f"{stack.url}{at(contest)}?code={code}"
    screen = visitor().open(f"{link}&wall=1")
    screen.sees(link.removeprefix("http://"))
    image = screen.page.get_by_role("img", name="QR code")
    expect(image).to_be_in_viewport(ratio=1)
    assert scan(image) == link
    ok(entrant.post(at(contest, "enter"), code=code))
    expect(screen.page.locator(".entrants li")).to_have_text([known_as(entrant.account)])


def test_my_own_row_is_pinned_and_the_length_of_the_list_is_in_the_address(visitor, stack):
    contest = host(stack.api().sign_up(), guests=True)
    for _ in range(22):
        api = stack.api().as_guest()
        api.do(api.play_turn(play(api, contest)), "resign")
        eventually(lambda api=api: api.read(at(contest))["me"]["rank"])
    # The last to play has a card of no points, which puts them below the first twenty.
    stack.sql(
        "UPDATE contests_standing SET total = total + 1 WHERE contest_id = %s", [contest["id"]]
    )
    stack.sql("UPDATE contests_standing SET total = 0 WHERE account_id = %s", [api.account["id"]])
    player = visitor(api).open(at(contest))
    rows = player.page.locator("tbody tr")
    expect(rows).to_have_count(21)
    expect(rows.first).to_contain_text(f"22{known_as(api.account)}")
    player.press("Show more")
    expect(rows).to_have_count(22)
    player.page.reload()
    expect(rows).to_have_count(22)
    expect(rows.last).to_have_attribute("aria-current", "true")
