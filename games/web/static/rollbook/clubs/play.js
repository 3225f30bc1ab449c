// The form that starts a game, a sheet, a contest or a knock-out for a club's members. Its choices
// are kept in the address, so they survive a reload.

import { ApiError } from "../api/http.js";
import { rulesetPicker, rulesetsToPlay } from "../table/ruleset-picker.js";
import { PRIMARY, QUIET, button, checkbox, radios, select } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { explain } from "../ui/errors.js";
import { duration } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { go, updateQuery } from "../ui/router.js";
import { empty } from "../ui/states.js";
import { addByName } from "./members.js";
import { STARTERS } from "./starters.js";
import { NAME_INPUT, isAdmin, isMe, keepsScore, named } from "./words.js";

/** @import { LiveClub } from "./live-club.js" */

const HOURS = [1, 3, 24, 48, 168];
const USUAL_HOURS = 48;

/** @param {LiveClub} live */
export async function playView(live) {
  const { club } = live;
  if (!club.me) return empty(t("Join the club to play with its members."));
  /** @type {[Api.ClubMember[], import("../table/ruleset-picker.js").Offer]} */
  const [known, offer] = await Promise.all([
    live.getAll("/members"),
    rulesetsToPlay(live.chosen("ruleset") || club.current_season?.ruleset || club.rulesets[0]),
  ]);
  const kinds = Object.keys(STARTERS).filter((kind) => STARTERS[kind].allowed(club));
  const root = h("section.narrow");
  let everyone = known;
  let error = "";

  /** Read the plan from the address, leaving out any member who cannot take part in it. */
  function read() {
    const kind = kinds.find((each) => each === live.chosen("kind")) ?? kinds[0];
    const starter = STARTERS[kind];
    /** @type {import("./starters.js").Plan} */
    const plan = {
      club,
      ruleset: offer.chosen,
      members: [],
      name: live.chosen("name"),
      together: Boolean(live.chosen("together")) && keepsScore(club),
      hours: HOURS.find((hours) => String(hours) === live.chosen("hours")) ?? USUAL_HOURS,
    };
    const seatable = everyone.filter((member) => starter.seatable?.(plan, member) ?? true);
    // The API has whoever makes a game sit in it.
    const ids = [kind === "game" && club.me?.id, ...live.chosen("with").split(".")];
    plan.members = [...new Set(ids)].flatMap((id) => seatable.filter((each) => each.id === id));
    return { kind, starter, plan, seatable };
  }

  /** @param {Record<string, string | number>} choices */
  function change(choices) {
    updateQuery(choices);
    error = "";
    draw();
  }

  /** @param {Api.ClubMember[]} members */
  const seat = (members) => change({ with: members.map(({ id }) => id).join(".") });

  async function addMember() {
    await addByName(live);
    everyone = await live.getAll("/members");
    draw();
  }

  async function start() {
    const { starter, plan } = read();
    const [fewest, most] = starter.seats?.(plan.ruleset) ?? [0, Infinity];
    if (starter.named && !plan.name.trim()) error = t("Give it a name.");
    else if (plan.members.length < fewest || plan.members.length > most) {
      error = t("Pick from {fewest} to {most} members. You have picked {picked}.", {
        fewest,
        most,
        picked: plan.members.length,
      });
    } else {
      try {
        const address = await starter.start(plan);
        return live.signal.aborted || (await go(address, { replace: true }));
      } catch (failure) {
        if (!(failure instanceof ApiError)) throw failure;
        error = explain(failure);
      }
    }
    draw();
  }

  /** @param {ReturnType<typeof read>} state */
  function memberPicker({ kind, plan: { members, together }, seatable }) {
    const chips = seatable.map((member) => {
      const at = members.indexOf(member);
      const toggle = () =>
        seat(at < 0 ? [...members, member] : members.filter((each) => each !== member));
      return button([at >= 0 && h("span.order", at + 1), named(member)], toggle, {
        "aria-pressed": at >= 0,
        "aria-disabled": kind === "game" && isMe(member),
        "data-key": member.id,
      });
    });
    const all = button(
      t("Pick everyone"),
      () => seat([...new Set([...members, ...seatable])]),
      QUIET,
    );
    const takesNames = kind === "sheet" || together;
    const add = takesNames && isAdmin(club) && button(t("Add by name"), addMember, QUIET);
    const choices = h("div.actions.member-chips", chips, all, add);
    return h("fieldset", h("legend", t("Who plays")), choices);
  }

  function draw() {
    const state = read();
    const { kind, starter, plan } = state;
    const nameInput = h("input", NAME_INPUT, {
      value: plan.name,
      oninput: ({ target }) => change({ name: target.value }),
    });
    redraw(
      root,
      h("h2", t("Play together")),
      radios({
        label: tx("kind of game", "What"),
        choices: kinds.map((each) => [each, STARTERS[each].label]),
        value: kind,
        pick: (picked) => change({ kind: picked, together: "" }),
      }),
      h("p.muted", starter.about),
      starter.named && h("label.field", h("span", t("Name")), nameInput),
      starter.together &&
        keepsScore(club) &&
        checkbox(starter.together, plan.together, (on) => change({ together: on ? "1" : "" })),
      starter.seats && memberPicker(state),
      rulesetPicker(offer, (ruleset) => {
        offer.chosen = ruleset;
        change({ ruleset: ruleset.id });
      }),
      starter.hours &&
        !plan.together &&
        select({
          label: starter.hours,
          choices: HOURS.map((hours) => [String(hours), duration(hours * 3600)]),
          value: String(plan.hours),
          pick: (hours) => change({ hours }),
        }),
      h("p.error", { role: "alert" }, error),
      button(starter.action, start, PRIMARY),
    );
  }

  draw();
  return root;
}
