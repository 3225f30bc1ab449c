"""Check a page's layout on awkward screens, with a wide font and with enlarged text."""

from pathlib import Path
from typing import NamedTuple

FIND_FAULTS = Path(__file__).with_name("reach.js").read_text()

# Machines have different fonts, so the letters of whichever one is here are spaced out until they
# average 0.58 em. That is wider than DejaVu Sans, a wide default font on Linux.
WIDEN_FONT = """() => {
    const sample = "Tap dice to keep, or fill a box. Your turn: Roll, Hint or Claim";
    const canvas = document.createElement("canvas").getContext("2d");
    canvas.font = "100px sans-serif";
    const spacing = 0.58 - canvas.measureText(sample).width / sample.length / 100;
    const sheet = new CSSStyleSheet();
    // A passing message is meant to cover the page, and could arrive at any moment.
    sheet.insertRule("#toasts { display: none !important }");
    sheet.insertRule(`* { font-family: sans-serif !important; letter-spacing: ${spacing}em }`);
    document.adoptedStyleSheets = [sheet];
}"""
# The menu is fitted one frame after the browser reports a resize.
TWO_FRAMES = "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Screen(NamedTuple):
    width: int
    height: int
    text_percent: int = 100

    def __str__(self):
        return f"{self.width}x{self.height} with text at {self.text_percent}%"


UPRIGHT = Screen(320, 568)
SIDEWAYS = Screen(844, 340)
ENLARGED = Screen(320, 568, text_percent=200)
LAPTOP = Screen(1280, 720)
SCREENS = (UPRIGHT, ENLARGED, SIDEWAYS._replace(text_percent=200), SIDEWAYS, LAPTOP)


class Inspector:
    """Give an open page a wide font, and resize it, so that it is loaded once for all screens."""

    def __init__(self, page):
        self.page = page
        self._devtools = page.context.new_cdp_session(page)
        page.evaluate(WIDEN_FONT)

    def show_on(self, screen):
        # This is the browser's own setting for the size of text, so media queries follow it too.
        sizes = {"standard": 16 * screen.text_percent // 100}
        self._devtools.send("Page.setFontSizes", {"fontSizes": sizes})
        self.page.set_viewport_size({"width": screen.width, "height": screen.height})
        self.page.evaluate(TWO_FRAMES)

    def faults_now(self):
        return self.page.evaluate(FIND_FAULTS)

    def faults_on(self, screen):
        self.show_on(screen)
        return self.faults_now()

    def faults(self):
        return [f"{screen}: {fault}" for screen in SCREENS for fault in self.faults_on(screen)]
