// List a club's seasons with their winners, and let its admins make and change them.

import { rulesetsNamed, rulesetsWith } from "../api/rulesets.js";
import { now } from "../api/time.js";
import { rulesetsToPlay } from "../table/ruleset-picker.js";
import { DANGER, PRIMARY, QUIET, button, select } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { asLocalInput, listed } from "../ui/format.js";
import { field, form } from "../ui/forms.js";
import { t, tx } from "../ui/language.js";
import { empty } from "../ui/states.js";
import { NAME_INPUT, isAdmin, lastMoment, memberName, span } from "./words.js";

/** @import { Choice } from "../ui/controls.js" */
/** @import { LiveClub } from "./live-club.js" */

/** @type {Record<string, string>} */
const STATUSES = {
  upcoming: tx("season", "Coming up"),
  open: tx("season", "Running"),
  ended: tx("season", "Ended"),
};

/** @param {Api.Season} season */
export function winnersOf({ winners }) {
  const names = listed(winners.map(memberName));
  return winners.length > 0 && h("p.place", t("🏆 This season was won by {names}.", { names }));
}

/** @param {string} time */
const localDay = (time) => asLocalInput(time).slice(0, 10);

/** @type {(date: string, daysLater: number) => string} the reader's midnight that begins that day */
function midnight(date, daysLater) {
  const time = new Date(`${date}T00:00`);
  time.setDate(time.getDate() + daysLater);
  return time.toJSON();
}

/** @type {(live: LiveClub, season: Api.Season) => Promise<void>} */
async function remove(live, { id }) {
  const text = t("Its results stay in the club’s all-time standings.");
  if (await confirmed({ title: t("Delete this season?"), text, yes: t("Delete the season") })) {
    await live.change("DELETE", `/seasons/${id}`);
  }
}

/** @type {(live: LiveClub, season?: Api.Season) => Promise<string>} makes a new one if given none */
async function edit(live, season) {
  const playable = (await rulesetsToPlay(null)).all.map(({ id }) => id);
  const rulesets = await rulesetsWith([...live.club.rulesets, ...playable, season?.ruleset]);
  const year = new Date(now()).getFullYear();
  const firstDay = season ? localDay(season.starts_at) : `${year}-01-01`;
  const lastDay = season ? localDay(lastMoment(season)) : `${year}-12-31`;
  let ruleset = season?.ruleset ?? "";

  /** @param {Record<string, string>} typed */
  function save({ name, starts_at, ends_at }) {
    const times = { starts_at: midnight(starts_at, 0), ends_at: midnight(ends_at, 1) };
    if (!season)
      return live.change("POST", "/seasons", { name, ...times, ruleset: ruleset || null });
    // A day that was left alone is not sent, or an admin in another time zone would move it.
    return live.change("PATCH", `/seasons/${season.id}`, {
      name,
      ruleset,
      starts_at: starts_at === firstDay ? undefined : times.starts_at,
      ends_at: ends_at === lastDay ? undefined : times.ends_at,
    });
  }

  const choices = rulesets.map(({ id, name }) => /** @type {Choice} */ ([id, name]));
  return dialog(season ? t("Edit the season") : t("New season"), (close) => [
    form(
      t("Save"),
      (typed) => save(typed).then(() => close()),
      field(t("Name"), "name", { ...NAME_INPUT, value: season?.name ?? year }),
      field(t("First day"), "starts_at", { type: "date", value: firstDay }),
      field(t("Last day"), "ends_at", { type: "date", value: lastDay }),
      select({
        label: t("Rules that count"),
        choices: [["", t("All rules")], ...choices],
        value: ruleset,
        pick: (id) => (ruleset = id),
      }),
    ),
    season &&
      h(
        "div.actions",
        button(t("Delete…"), () => remove(live, season), DANGER),
      ),
  ]);
}

/** @param {LiveClub} live */
export async function seasonsView(live) {
  /** @type {Api.Season[]} */
  const seasons = await live.getAll("/seasons");
  const rulesets = await rulesetsNamed(seasons.map(({ ruleset }) => ruleset));
  const admin = isAdmin(live.club);

  /** @param {Api.Season} season */
  function item(season) {
    const { id, name, status } = season;
    const rules = rulesets.get(season.ruleset ?? "")?.name ?? t("All rules");
    return h(
      "li.stack",
      { "data-key": id },
      h(
        "div.spread",
        h("a", { href: live.link({ season: id }) }, h("strong", h("bdi", name))),
        h("span.tag", { "data-hot": status === "open" }, STATUSES[status]),
      ),
      h(
        "div.spread",
        h("small.muted", span(season), " · ", h("bdi", rules)),
        admin &&
          button(t("Edit"), () => edit(live, season), QUIET, {
            "aria-label": t("Edit {name}", { name }),
          }),
      ),
      winnersOf(season),
    );
  }

  return h(
    "section.panel.stack",
    h(
      "div.spread",
      h("h2", t("Seasons")),
      admin && button(t("New season"), () => edit(live), PRIMARY),
    ),
    seasons.length
      ? h("ul.club-list", seasons.map(item))
      : empty(
          t("There is no season yet. A season has its own standings, and a winner at its end."),
        ),
  );
}
