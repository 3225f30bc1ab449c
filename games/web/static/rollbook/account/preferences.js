// Edit who may invite the player and what is pushed to them. Each choice is saved at once.

import { send } from "../api/http.js";
import { setAccount } from "../api/session.js";
import { serially } from "../api/time.js";
import { pushState, turnPushOff, turnPushOn } from "../inbox/push.js";
import { KINDS } from "../inbox/words.js";
import { button, checkbox, radios } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { panel } from "../ui/tables.js";

/** @type {Record<string, string>} */
const PUSH = {
  on: "Notifications are on for this device.",
  off: "Notifications are off for this device.",
  blocked: "The browser blocks this site’s notifications. Its settings can allow them.",
  unsupported:
    "This browser cannot show notifications here. On an iPhone, add the site to the Home Screen first.",
};

/** @param {Api.Account} saved */
export function preferences(saved) {
  const [inviting, pushing] = [h("div.stack"), h("div.stack")];
  /** @type {Partial<Api.Account>} */
  let unsaved = {};

  const save = serially(async () => {
    const changes = unsaved;
    try {
      setAccount((saved = await send("PATCH", "/me", changes)));
      toast("Saved.");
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
    const [{ invitations, muted }, state] = [{ ...saved, ...unsaved }, pushState()];
    const kinds = Object.entries(KINDS).map(([kind, { topic }]) =>
      checkbox(topic, !muted.includes(kind), (on) =>
        choose({ muted: on ? muted.filter((each) => each !== kind) : [...muted, kind] }),
      ),
    );
    redraw(
      inviting,
      radios({
        label: "Who may invite me, or offer a rematch",
        choices: [
          ["anyone", "Anyone"],
          ["friends", "Only friends"],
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
        state === "off" && button("Turn on", () => turnPushOn().then(draw)),
        state === "on" && button("Turn off", () => turnPushOff().then(draw)),
      ),
      h("fieldset.stack", h("legend", "Notify my devices when"), kinds),
      h("small.muted", "The inbox gets everything, whatever is chosen here."),
    );
  }

  draw();
  return [panel("Invitations", inviting), panel("Notifications", pushing)];
}
