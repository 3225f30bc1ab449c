// Edit who may invite the player and what is pushed to them. Each choice is saved at once.

import { send } from "../api/http.js";
import { setAccount } from "../api/session.js";
import { serially } from "../api/time.js";
import { pushState, turnPushOff, turnPushOn } from "../inbox/push.js";
import { KINDS } from "../inbox/words.js";
import { button, checkbox, radios } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { panel } from "../ui/tables.js";

/** @type {Record<string, string>} */
const PUSH = {
  on: t("Notifications are on for this device."),
  off: t("Notifications are off for this device."),
  blocked: t("The browser blocks this site’s notifications. Its settings can allow them."),
  unsupported: t(
    "This browser cannot show notifications here. On an iPhone, add the site to the Home Screen first.",
  ),
};

const MAIL_WHEN = t("It is sent when a fifth of a clock of an hour or more is left.");
const MAIL_UNVERIFIED = t("Nothing is sent until your account has a verified email.");

/** @param {Api.Account} saved */
export function preferences(saved) {
  const [inviting, meeting, pushing] = [h("div.stack"), h("div.stack"), h("div.stack")];
  /** @type {Partial<Api.Account>} */
  let unsaved = {};

  const save = serially(async () => {
    const changes = unsaved;
    try {
      setAccount((saved = await send("PATCH", "/me", changes)));
      toast(t("Saved."));
    } finally {
      if (unsaved === changes) unsaved = {};
      draw();
    }
  });

  /** @param {Partial<Api.Account>} changes */
  function choose(changes) {
    unsaved = { ...unsaved, ...changes };
    draw();
    save();
  }

  function draw() {
    const [{ invitations, muted, show_online, turn_mail }, state] = [
      { ...saved, ...unsaved },
      pushState(),
    ];
    /** @type {(label: string, kind: string) => HTMLElement} */
    const unlessMuted = (label, kind) =>
      checkbox(label, !muted.includes(kind), (on) =>
        choose({ muted: on ? muted.filter((each) => each !== kind) : [...muted, kind] }),
      );
    const kinds = Object.entries(KINDS).map(([kind, { topic }]) => unlessMuted(topic, kind));
    redraw(
      meeting,
      checkbox(t("Let friends see when I am online"), show_online, (on) =>
        choose({ show_online: on }),
      ),
      unlessMuted(t("Show other players’ phrases"), "phrase"),
    );
    redraw(
      inviting,
      radios({
        label: t("Who may invite me, or offer a rematch"),
        choices: [
          ["anyone", t("Anyone")],
          ["friends", t("Only friends")],
        ],
        value: invitations,
        pick: (who) => choose({ invitations: /** @type {Api.Invitations} */ (who) }),
      }),
    );
    redraw(
      pushing,
      h(
        "div.spread",
        h("p", PUSH[state]),
        state === "off" && button(t("Turn on"), () => turnPushOn().then(draw)),
        state === "on" && button(t("Turn off"), () => turnPushOff().then(draw)),
      ),
      // Translators: A heading over checkboxes such as "It is my turn" and "A game begins".
      h("fieldset.stack", h("legend", t("Notify my devices when")), kinds),
      h("small.muted", t("The inbox gets everything, whatever is chosen here.")),
      !saved.is_guest && [
        checkbox(t("Email me before a slow turn runs out"), turn_mail, (on) =>
          choose({ turn_mail: on }),
        ),
        h("small.muted", saved.email_verified ? MAIL_WHEN : MAIL_UNVERIFIED),
      ],
    );
  }

  draw();
  return [
    panel(t("Invitations"), inviting),
    panel(t("Other players"), meeting),
    panel(t("Notifications"), pushing),
  ];
}
