"""A person at a browser."""

import json
import math
import re
import time

from playwright.sync_api import expect

from tests.api_client import PASSWORD, Api

SESSION = "rollbook:session"
SMALL_PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
DOUBLE_TAP_SECONDS = 0.45


class Visitor:
    def __init__(self, context, stack, api):
        self.page, self.errors, self._stack = context.new_page(), [], stack
        self._expected = []
        self._last_tap = ((0, 0), -math.inf)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._hear)
        if api:  # once only, so that signing out lasts
            session = json.dumps({"account": api.account, "token": api.token})
            context.add_init_script(
                f"localStorage.seeded ??= localStorage[{SESSION!r}] = {json.dumps(session)}"
            )

    def _hear(self, message):
        if message.type == "error" and not any(text in message.text for text in self._expected):
            self.errors.append(message.text)

    def expect_failed_requests(self, *texts):
        """The browser itself logs each request that fails."""
        self._expected += texts

    def open(self, path):
        self.page.goto(path)
        return self._settled()

    def go(self, path):
        """As a link does, without loading the client again."""
        self.page.evaluate(
            """href => {
                const link = document.body.appendChild(document.createElement("a"));
                Object.assign(link, { href }).click();
                link.remove();
            }""",
            path,
        )
        return self._settled()

    def _settled(self):
        expect(self.heading).to_be_visible()
        expect(self.page.locator(".loading")).to_have_count(0)
        return self

    def open_game(self, game):
        return self.open(f"/games/{game['id']}")

    @property
    def heading(self):
        return self.page.get_by_role("heading", level=1)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, control):
        """Deliberately: never so soon after a tap on the same spot as to make a double one."""
        control.scroll_into_view_if_needed()
        spot, (last_spot, then) = centre(control), self._last_tap
        if math.dist(spot, last_spot) < 40:
            time.sleep(max(0, then + DOUBLE_TAP_SECONDS - time.monotonic()))
        control.click()
        self._last_tap = (spot, time.monotonic())

    def press(self, name):
        self.tap(self.button(name))

    def confirm(self, name):
        self.tap(self.page.get_by_role("dialog").get_by_role("button", name=name, exact=True))

    def look_away(self, hidden=True):
        """To another tab, or back. A driven browser hides none of its own accord."""
        self.page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def resign(self):
        self.press("Resign")
        self.confirm("Resign")

    def follow(self, name):
        self.tap(self.page.get_by_role("link", name=name, exact=True).first)

    def sign_in(self, api):
        name = api.account["username"]
        self.fill_in("Sign in", {"Username or email": name, "Password": PASSWORD})

    def fill_in(self, action, fields):
        expect(self.button(action)).to_be_visible()
        for label, text in fields.items():
            self.page.get_by_label(label, exact=True).fill(text)
        self.press(action)

    def sees(self, text):
        expect(
            self.page.locator("body > :not(#announcements)").get_by_text(text).first
        ).to_be_visible()

    @property
    def recap(self):
        return self.page.locator(".felt .recap")

    def api(self):
        """The API, with this browser's token."""
        session = json.loads(self.page.evaluate("name => localStorage.getItem(name)", SESSION))
        return Api(self._stack.url, session["token"])

    def game(self):
        """The game on show, as the server has it."""
        self.page.wait_for_url(re.compile("/games/."))
        return self.api().read(re.search(r"/games/[\w-]+", self.page.url)[0])

    def die(self, position):
        return self.page.locator(".slot").nth(position)

    def faces(self):
        read = "dice => dice.map(die => Number(die.dataset.face))"
        return self.page.locator(".slot .die").evaluate_all(read)

    def box(self, category):
        return self.page.locator(f"[data-box={category}]")

    def boxes(self, seat=1):
        """Those that the server has as filled."""
        return self.game()["seats"][seat - 1]["scorecard"]["boxes"]

    def sum(self, name):
        return self.page.locator(f"[data-sum={name}] strong")

    def roll(self, left=2):
        self.tap(self.page.locator(".roll:not(.skip)"))
        self.has_rolls(left)

    def has_rolls(self, left):
        expect(self.page.locator(".roll")).to_contain_text(f"{left} left")

    def fill_a_box(self):
        """One that scores if there is one."""
        offers, zeros = (self.page.locator(f"[data-state={state}]") for state in ("offer", "zero"))
        if offers.count():
            self.tap(offers.first)
        else:
            self.tap(zeros.first)
            self.confirm("Take 0")
        expect(offers.or_(zeros)).to_have_count(0)

    def play_turn(self):
        self.roll()
        self.fill_a_box()

    def keeps(self, positions):
        for position in range(5):
            kept = str(position in positions).lower()
            expect(self.die(position)).to_have_attribute("aria-pressed", kept)


def known_as(account):
    """Give the name that the pages show for an account."""
    return re.sub(r"^guest-(\w{4})\w{8}$", r"Guest \1", account["username"])


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
