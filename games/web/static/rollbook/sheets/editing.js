// Let a sheet's owner change its names, their links to accounts, its note and its date.

import { playerName } from "../table/names.js";
import { select } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { asLocalInput } from "../ui/format.js";
import { field, form } from "../ui/forms.js";
import { t, tx } from "../ui/language.js";
import { loading } from "../ui/states.js";
import { linkable } from "./people.js";
import { NAME_INPUT } from "./words.js";

/** @import { Choice } from "../ui/controls.js" */
/** @import { LiveSheet } from "./live-sheet.js" */

/** @type {(live: LiveSheet, accounts: Api.Player[], close: () => void) => HTMLElement} */
function editor(live, accounts, close) {
  const { sheet } = live;
  const date = asLocalInput(sheet.played_at);
  /** @type {Map<number, string>} the links that have been changed, by player */
  const links = new Map();

  /** @param {Api.SheetPlayer} player */
  function playerFields({ number, name, account }) {
    // The linked account may no longer be a friend, and must still be shown.
    const known = new Map([...accounts, ...(account ? [account] : [])].map((a) => [a.id, a]));
    /** @type {Choice[]} */
    const choices = [...known].map(([id, each]) => [id, playerName(each)]);
    return [
      field(t("Player {number}", { number }), `players.${number - 1}.name`, {
        ...NAME_INPUT,
        value: name,
      }),
      select({
        label: t("Account of player {number}", { number }),
        choices: [["", tx("account", "None")], ...choices],
        value: account?.id ?? "",
        pick: (id) => links.set(number, id),
      }),
    ];
  }

  /**
   * Send only what was changed here, so that another device's edits stand. Every player is listed,
   * so that an error's path names the right field.
   * @param {Record<string, string>} values
   */
  async function save(values) {
    const players = sheet.players.map(({ number, name }, index) => {
      const typed = values[`players.${index}.name`];
      const account = links.has(number) ? links.get(number) || null : undefined;
      return { number, name: typed === name ? undefined : typed, account };
    });
    const note = values.note.replaceAll("\r\n", "\n");
    await live.edit({
      players,
      note: note === sheet.note ? undefined : note,
      played_at: values.played_at === date ? undefined : new Date(values.played_at).toISOString(),
    });
    close();
  }

  return form(
    t("Save"),
    save,
    field(t("Played at"), "played_at", { type: "datetime-local", value: date }),
    h(
      "label.field",
      tx("remark on a sheet", "Note"),
      h("textarea", { name: "note", rows: 2 }, sheet.note),
    ),
    sheet.players.map(playerFields),
    h("small.muted", t("A linked friend has this sheet among their own, and can write on it.")),
  );
}

/** @param {LiveSheet} live */
export const editSheet = (live) =>
  dialog(t("Edit the sheet"), (close) =>
    loading(async () => editor(live, await linkable(), close)),
  );
