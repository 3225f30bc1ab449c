// Draw the host's controls: editing the contest, removing entrants, and closing or cancelling it.

import { get, send } from "../api/http.js";
import { me } from "../api/session.js";
import { now } from "../api/time.js";
import { playerName } from "../table/names.js";
import { DANGER, button } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { asLocalInput } from "../ui/format.js";
import { field, form } from "../ui/forms.js";
import { t, tx } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { empty, fill, loading } from "../ui/states.js";
import { panel } from "../ui/tables.js";
import { NAME_INPUT, inPlayersWords } from "./fields.js";
import { isHost } from "./playing.js";
import { contestPath, isRunning } from "./words.js";

/** @import { LiveContest } from "./live-contest.js" */

const CLOSE = {
  title: t("End the contest now?"),
  text: t(
    "Games under way end with the points that they have, nobody can play any more, and the dice are published. This cannot be undone.",
  ),
  yes: t("End it now"),
};
const CANCEL = {
  title: t("Cancel the contest?"),
  text: t("Everyone who has entered is told. This cannot be undone."),
  yes: t("Cancel it"),
  no: tx("do not cancel the contest", "Keep it"),
};

/** @param {LiveContest} live */
async function close(live) {
  const question = live.contest.status === "upcoming" ? CANCEL : CLOSE;
  if (await confirmed(question)) await send("POST", live.path("close")).finally(live.refresh);
}

/** @param {LiveContest} live */
function edit(live) {
  const { contest, code } = live;
  const hasResults = live.lines.length > 0 || Boolean(contest.me?.game_ids.length);
  /** @type {Record<string, string>} */
  const shown = {
    starts_at: contest.status === "upcoming" ? asLocalInput(contest.starts_at) : "",
    ends_at: asLocalInput(contest.ends_at),
  };

  /** @param {Record<string, string>} typed */
  async function save({ name, ...times }) {
    // The fields drop the seconds, so sending a time that was left alone would change it.
    const changed = Object.entries(times)
      .filter(([key, value]) => value !== shown[key])
      .map(([key, value]) => [key, new Date(value || now() - 60_000).toJSON()]);
    const body = { name, ...Object.fromEntries(changed) };
    await send("PATCH", contestPath(contest.id, code), body).catch(inPlayersWords);
    await live.refresh();
  }

  const moment = { type: "datetime-local" };
  return dialog(t("Edit the contest"), (done) =>
    form(
      t("Save"),
      (typed) => save(typed).then(() => done()),
      field(t("Name"), "name", { ...NAME_INPUT, value: contest.name }),
      isRunning(contest) &&
        !hasResults && [
          field(
            tx("contest’s time", "Starts"),
            "starts_at",
            { ...moment, value: shown.starts_at, required: false },
            t("Leave it empty to be open now."),
          ),
          field(
            tx("contest’s time", "Ends"),
            "ends_at",
            { ...moment, value: shown.ends_at },
            t("In your own time zone. The times are fixed once anyone has played."),
          ),
        ],
    ),
  );
}

/** @param {LiveContest} live */
async function chooseEntrant(live) {
  /** @type {Api.Player | undefined} */
  let chosen;
  await dialog(t("Entrants"), (done) => {
    /** @param {Api.ContestEntrant} entrant */
    function line({ player }) {
      const name = playerName(player);
      const choose = () => ((chosen = player), done());
      return h(
        "li.spread",
        h("bdi", name),
        player.id === me()?.id
          ? h("span.tag", t("You"))
          : button(t("Remove"), choose, { "aria-label": t("Remove {name}", { name }) }),
      );
    }
    return loading(async () => {
      /** @type {Api.ContestEntrantPage} */
      const page = await get(live.path("entrants"));
      const list = h("ul.roster.people");
      return page.results.length
        ? [list, fill(list, page, line)]
        : empty(t("Nobody has entered yet."));
    });
  });
  return chosen;
}

/** @param {LiveContest} live */
async function removeEntrant(live) {
  const player = await chooseEntrant(live);
  if (!player) return;
  const name = playerName(player);
  const text = t("Their game ends, they leave the standings, and they cannot enter again.");
  if (!(await confirmed({ title: t("Remove {name}?", { name }), text, yes: t("Remove") }))) return;
  await send("DELETE", live.path(`entrants/${player.id}`))
    .catch(
      reword({
        host_has_played: t("You have played in this contest, so you cannot remove anyone who has."),
        not_found: t("{name} has withdrawn already.", { name }),
      }),
    )
    .finally(live.refresh);
  toast(t("{name} has been removed.", { name }));
}

/** @param {LiveContest} live */
export function hostsPanel(live) {
  const { contest } = live;
  if (!isHost(contest)) return null;
  const ending = contest.status === "upcoming" ? t("Cancel the contest") : t("End it early");
  const hasGamesLeft =
    contest.me?.playing ||
    (contest.me?.game_ids.length && contest.me.game_ids.length < contest.games);
  return panel(
    t("Your contest"),
    h(
      "div.actions",
      button(t("Edit"), () => edit(live)),
      isRunning(contest) && [
        button(t("Entrants"), () => removeEntrant(live)),
        !hasGamesLeft && button(ending, () => close(live), DANGER),
      ],
    ),
  );
}
