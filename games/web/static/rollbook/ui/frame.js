// Fill in the masthead and footer of page.html, which holds no text because it has no language.

import { withQuery } from "../api/http.js";
import { find, h } from "./dom.js";
import { language, t, tx } from "./language.js";

/** These links are the last to move into the menu. */
const IMPORTANT = { "data-important": true };

/** @type {(href: string, label: string, ...parts: import("./dom.js").Part[]) => HTMLElement} */
const link = (href, label, ...parts) => h("a", { href }, label, ...parts);

const mastheadLinks = () => [
  // Translators: The "menu" links share one line of a phone's screen, so keep them short.
  link("/new", tx("menu", "Play"), IMPORTANT),
  link("/games", tx("menu", "Games"), IMPORTANT),
  link("/friends", tx("menu", "Friends"), IMPORTANT),
  // Translators: Score sheets for games with real dice.
  link("/sheets", tx("menu", "Sheets")),
  link("/clubs", tx("menu", "Clubs")),
  link("/contests", tx("menu", "Contests")),
  link("/lobby", tx("menu", "Lobby")),
  // Translators: Leaderboards.
  link("/leaderboards", tx("menu", "Boards")),
  link("/progress", tx("menu", "Progress")),
  link("/rules", tx("menu", "Rules")),
  link("/house-rules", tx("menu", "House rules")),
  link("/stats", tx("menu", "Statistics")),
  link("/sign-in", tx("menu", "Sign in"), { id: "guest-sign-in", hidden: true }),
  link("/account", tx("menu", "Account"), IMPORTANT, { id: "account", hidden: true }),
  link("/sign-up", tx("menu", "Sign up"), IMPORTANT, { id: "sign-up", hidden: true }),
];

export function drawFrame() {
  document.documentElement.lang = language;
  const manifest = withQuery("/manifest.webmanifest", { lang: language });
  document.head.append(h("link", { rel: "manifest", href: manifest }));
  const description = t("Five dice, three rolls, and a replay of every game.");
  find("[name=description]").setAttribute("content", description);

  find("#links").append(...mastheadLinks());
  find("#sign-in").textContent = tx("menu", "Sign in");
  find(".masthead nav").ariaLabel = tx("name of the menu", "Main");
  find("#inbox").ariaLabel = t("Inbox");
  find("[popovertarget=more]").ariaLabel = tx("menu", "More");
  find("#signed-out").ariaLabel = t("Account");

  find("footer").prepend(
    link("/rules", t("Rules")),
    link("/stats", t("Are the dice fair?")),
    link("/api/docs", "API"),
  );
  // Translators: The site's terms of use.
  document.querySelector("#terms")?.append(tx("footer", "Terms"));

  // Translators: Shown under a die that is not rolled again. Keep it short.
  const kept = tx("die", "kept");
  document.documentElement.style.setProperty("--kept-label", `"${CSS.escape(kept)}"`);
}
