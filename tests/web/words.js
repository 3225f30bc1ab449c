// List all the text on the page that a person can read or hear, each with where it is.
// tests/web/pseudo_language.py runs this function in the browser.
() => {
  const ATTRIBUTES = ["alt", "aria-label", "aria-valuetext", "label", "placeholder", "title"];
  const found = [["title", document.title]];
  for (const element of document.querySelectorAll("body *:not(noscript)")) {
    // Only the switch has text that is meant to be in another language.
    if (element.closest("[lang]") !== document.documentElement) continue;
    const place = [element.localName, ...element.classList].join(".");
    const texts = [
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : "")),
      ...ATTRIBUTES.map((name) => element.getAttribute(name)),
      ...["::before", "::after"].map((part) =>
        getComputedStyle(element, part)
          .content.match(/"(.*?)"/)
          ?.at(1),
      ),
    ];
    found.push(...texts.filter(Boolean).map((text) => [place, text]));
  }
  return found;
};
