// Draw the waiting room of a game that still has open seats.

import { mustSignIn, signInOffer } from "../account/closed-site.js";
import { nameOffer } from "../account/profile.js";
import { signInLink } from "../account/returning.js";
import { give } from "../api/commands.js";
import { me } from "../api/session.js";
import { bracketLink, inBracket } from "../clubs/in-game.js";
import { changing } from "../inbox/live.js";
import { pushOffer } from "../inbox/push.js";
import { decline, offerIn } from "../people/invitations.js";
import { reportInGame } from "../people/report.js";
import { isHeldForMe, isMine, isVacant, playerName } from "../table/names.js";
import { introduced } from "../table/seats.js";
import { gameLink, rulesLink, terms } from "../table/words.js";
import { connectionNote } from "../ui/connection-note.js";
import { PRIMARY, button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, tn, tr, tx } from "../ui/language.js";
import { go, visit } from "../ui/router.js";
import { copyLink, linkField } from "../ui/sharing.js";
import { sealButton } from "./seal.js";
import { sitDown } from "./sitting.js";

const UNLISTED = t("The lobby does not show tables on these house rules, so pass on the link.");
const STAY = t(
  "Stay on this page. The clock is fast, so the table closes if you are away for a minute or start another fast game.",
);
const MAY_LEAVE = t("You can leave this page: you will be told when the game begins.");

/** @param {Api.Seat} seat */
function standing(seat) {
  if (seat.declined) return t("Not coming");
  if (!isVacant(seat)) return tx("state of a seat", "Ready");
  return seat.account ? tx("state of a seat", "Invited") : tx("state of a seat", "Waiting");
}

/**
 * Explain why a private table has vanished. An invitee loses sight of it only when it starts
 * without them: a cancelled one stays visible.
 * @param {Api.Game} game as it was last seen
 */
function shutOut({ seats }) {
  const wasInvited = seats.some(({ kind, account }) => kind === "open" && account?.id === me()?.id);
  return h(
    "div.narrow",
    h("h1", wasInvited ? t("The game began without you") : t("You are no longer at this table")),
    h("p", { role: "alert" }, t("It is private, so only its players can see it now.")),
    h(
      "div.actions",
      h("a.button", PRIMARY, { href: "/new" }, t("New game")),
      h("a.button", { href: "/games" }, t("My games")),
    ),
  );
}

/**
 * @param {import("./scene.js").Scene} scene
 * @returns {() => HTMLElement} a function that draws the waiting room in its current state
 */
export function waitingRoom({ live, ruleset, playback }) {
  let initials = "";

  async function join() {
    const game = await changing(sitDown(live.path("join"), { initials: initials.trim() || null }));
    if (game) live.accept(game);
  }

  async function turnDown() {
    const game = await decline(live.game, live.momentOver);
    if (game) live.accept(game);
  }

  /** @type {(title: string, text: string, yes: string) => Promise<boolean>} */
  const ask = (title, text, yes) =>
    confirmed({ title, text, yes, no: t("Keep waiting") }, live.momentOver);

  async function start() {
    const text = tn(
      "That closes the {count} open seat: nobody else can join.",
      "That closes the {count} open seats: nobody else can join.",
      live.game.seats.filter(isVacant).length,
    );
    if (await ask(t("Start without the others?"), text, t("Start now"))) {
      live.accept(await give(live.path("start")));
    }
  }

  async function cancel() {
    const text = t("The invitation stops working, and anyone who has taken a seat loses it.");
    if (await ask(t("Cancel the game?"), text, t("Cancel it")))
      live.accept(await give(live.path("leave")));
  }

  async function leave() {
    if (
      !(await ask(
        t("Leave this table?"),
        t("The game may start without you."),
        t("Give up my seat"),
      ))
    )
      return;
    await give(live.path("leave"));
    await go("/lobby");
  }

  const offerPush = () =>
    pushOffer(t("Hear when the game begins, with this page closed?"), () => playback.onChange());

  function invitation() {
    // A knock-out's game belongs to neither player, so neither can start or cancel it.
    if (inBracket(live.game)) {
      return [h("p", MAY_LEAVE), h("div.actions", bracketLink(live.game)), offerPush()];
    }
    const link = gameLink(live.game, live.code);
    const forAnyone = live.game.seats.some((seat) => isVacant(seat) && !seat.account);
    const isCreator = live.game.creator.id === me()?.id;
    const mustStay = isCreator && live.game.while_present;
    return [
      mustStay && h("p.place", STAY),
      forAnyone && !ruleset.listed && h("p", UNLISTED),
      forAnyone
        ? linkField(t("Invitation link"), link)
        : h("p", t("The invitation is in their inbox."), " ", !mustStay && MAY_LEAVE),
      h(
        "div.actions",
        button(t("Copy link"), () => copyLink(link), forAnyone && PRIMARY),
        isCreator
          ? [button(t("Start without the others"), start), button(t("Cancel the game"), cancel)]
          : button(tx("leave a table", "Leave"), leave),
      ),
      !mustStay && offerPush(),
    ];
  }

  function seatOffer() {
    if (mustSignIn()) return signInOffer();
    const account = me();
    const known = account && !account.is_guest;
    const signIn = !known && signInLink("a.button", PRIMARY, t("Sign in to take a seat"));
    const { seats } = live.game;
    if (seats.some((seat) => seat.declined && seat.account?.id === account?.id)) {
      return h("p.muted", t("You are not playing in this game. You can stay and watch."));
    }
    const held = seats.find(isHeldForMe);
    const free = held ?? seats.find((seat) => isVacant(seat) && !seat.account);
    if (!free) {
      return [
        h("p.muted", t("The open seats are held for others. You can stay and watch.")),
        signIn,
      ];
    }
    const input = h("input.initials", {
      value: initials,
      oninput: (event) => (initials = event.target.value),
    });
    const field = h("label.field", t("Your initials"), input);
    if (held) {
      const answers = [button(t("Accept"), join, PRIMARY), button(t("Decline"), turnDown)];
      return [h("p.place", offerIn(live.game)), field, h("div.actions", answers)];
    }
    const label = known
      ? t("Take a seat as {name}", { name: playerName(account) })
      : t("Take a seat as a guest");
    return [
      h("div.actions.offer", field, button(label, join, PRIMARY)),
      !known &&
        h(
          "p",
          tr("Have an account? <link>Sign in first</link>.", {
            link: (words) => signInLink("a", words),
          }),
        ),
    ];
  }

  return () => {
    const { game } = live;
    if (live.connection.state === "gone") return shutOut(game);
    const roster = game.seats.map((seat) =>
      h(
        "li.spread",
        h("span.row", introduced(game, seat)),
        h("span.tag", { "data-hot": isVacant(seat) }, standing(seat)),
      ),
    );
    return h(
      "div.narrow",
      h("h1", t("{rules}: waiting for players", { rules: ruleset.name })),
      h("p.muted", [t("Starts when every seat is taken"), ...terms(game)].join(" · ")),
      h("p", rulesLink(ruleset, t("Read the rules"))),
      connectionNote(live.connection),
      h("ul.panel.roster", roster),
      game.seats.some(isMine) ? invitation() : seatOffer(),
      game.seats.some(isMine) && nameOffer(visit, live.momentOver),
      sealButton(game),
      reportInGame(game),
    );
  };
}
