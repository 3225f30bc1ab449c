// Keep the masthead on one line, by moving the links that do not fit into the "More" menu.
//
// The links are measured, because their width depends on the font and on the size of the text.

import { find, h, redraw } from "./dom.js";

/** Show as many links as fit in the bar, and list the rest in the menu. */
export function fitMenu() {
  const [bar, opener] = [find("#links"), find("[popovertarget=more]")];
  const links = [...bar.querySelectorAll("a")].filter((link) => !link.hidden);
  const overflows = () => links.reduce((sum, link) => sum + link.offsetWidth, 0) > bar.clientWidth;

  for (const link of links) link.classList.remove("in-menu");
  opener.hidden = true;
  opener.hidden = !overflows();

  const byImportance = [
    ...links.filter((link) => link.hasAttribute("data-important")),
    ...links.filter((link) => !link.hasAttribute("data-important")),
  ];
  while (overflows()) byImportance.pop()?.classList.add("in-menu");

  const moved = links.filter((link) => link.classList.contains("in-menu"));
  redraw(find("#more"), moved.map(menuItem));
  if (!moved.length) closeMenu();
}

/** @param {HTMLAnchorElement} link */
const menuItem = (link) =>
  h("a", { href: link.getAttribute("href"), "aria-current": link.ariaCurrent }, link.textContent);

function closeMenu() {
  const menu = find("#more");
  if (menu.matches(":popover-open")) menu.hidePopover();
}

export function startMenu() {
  find("#more").onclick = closeMenu;
  addEventListener("popstate", closeMenu);
  // Fitting resizes what is observed, which browsers refuse until the next frame.
  const observer = new ResizeObserver(() => requestAnimationFrame(fitMenu));
  for (const part of [find(".masthead"), ...find("#links").children]) observer.observe(part);
}
