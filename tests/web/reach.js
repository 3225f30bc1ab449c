// List what a person could not reach or read on the page as it is now laid out.
// tests/web/screens.py runs this function in the browser.
() => {
  const CONTROLS = "a[href], button, input, select, textarea, summary";
  const SMALLEST_TEXT_PX = 11;
  const page = document.documentElement;
  const layer = document.querySelector("dialog[open], :popover-open") ?? document.body;

  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert], .unseen");

  function named(element) {
    const text = element.ariaLabel ?? element.textContent.trim();
    return `${[element.localName, ...element.classList].join(".")} "${text.slice(0, 24)}"`;
  }

  function ancestors(element) {
    const parent = element.parentElement;
    return parent ? [parent, ...ancestors(parent)] : [];
  }

  // A script can scroll a box that hides its overflow, but a person cannot, so that is undone.
  function scrollAsAPersonCan(control) {
    control.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    for (const box of ancestors(control)) {
      const { overflowX, overflowY } = getComputedStyle(box);
      if (overflowX === "hidden") box.scrollLeft = 0;
      if (overflowY === "hidden") box.scrollTop = 0;
    }
  }

  // The middle of a box and four points round it. Rounded corners leave out the very edge.
  function pointsIn({ left, right, top, bottom }) {
    const [from, to] = [Math.max(top, 0), Math.min(bottom, innerHeight)];
    const at = (x, y) => [left + x * (right - left), from + y * (to - from)];
    return [at(0.5, 0.5), at(0.2, 0.25), at(0.8, 0.25), at(0.2, 0.75), at(0.8, 0.75)];
  }

  function obstacleTo(control) {
    scrollAsAPersonCan(control);
    // A link that wraps has a box for each line.
    const box = [...control.getClientRects()].sort((a, b) => b.width - a.width)[0];
    if (box.width < 4 || box.height < 4) return "has no room";
    if (box.left < -1 || box.right > page.clientWidth + 1) return "is off the side of the screen";
    if (box.bottom <= 0 || box.top >= innerHeight) return "cannot be scrolled to";
    for (const [x, y] of pointsIn(box)) {
      const hit = document.elementFromPoint(x, y);
      if (!control.contains(hit)) return hit?.contains(control) ? "is cut off" : covered(hit);
    }
    const spills = control.matches("a, button") && control.scrollWidth > control.clientWidth + 2;
    return spills ? "is too narrow for its text" : null;
  }

  const covered = (hit) => (hit ? `is covered by ${named(hit)}` : "is off the screen");

  function sideways() {
    const scroller = layer === document.body ? page : layer;
    if (scroller.scrollWidth <= scroller.clientWidth) return [];
    const edge = scroller === page ? page.clientWidth : scroller.getBoundingClientRect().right;
    const isClipped = (box) => box !== scroller && getComputedStyle(box).overflowX !== "visible";
    const sticksOut = (element) =>
      element.getBoundingClientRect().right > edge && !ancestors(element).some(isClipped);
    const culprit = [...layer.querySelectorAll("*")].findLast(sticksOut);
    return [`it scrolls sideways, to ${culprit ? named(culprit) : "some text"}`];
  }

  function hasTinyText(element) {
    const hasText = [...element.childNodes].some((node) => node.nodeValue?.trim());
    if (!hasText || element.closest("[aria-hidden=true]") || !isShown(element)) return false;
    return parseFloat(getComputedStyle(element).fontSize) < SMALLEST_TEXT_PX;
  }

  function closeButtonScrollsAway() {
    if (layer.localName !== "dialog") return false;
    layer.scrollTop = layer.scrollHeight;
    const close = layer.querySelector(".close");
    const { x, y, width, height } = close.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) !== close;
  }

  const faults = sideways();
  for (const control of [...layer.querySelectorAll(CONTROLS)].filter(isShown)) {
    const obstacle = obstacleTo(control);
    if (obstacle) faults.push(`${named(control)} ${obstacle}`);
  }
  const tiny = [...layer.querySelectorAll("*")].find(hasTinyText);
  if (tiny) faults.push(`${named(tiny)} is too small to read`);
  if (closeButtonScrollsAway()) faults.push("the close button scrolls out of sight");
  layer.scrollTop = 0;
  scrollTo(0, 0);
  return faults;
};
