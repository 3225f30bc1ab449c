// Follow a score sheet: open it from the device or the server, keep it up to date, and change it.

import { give } from "../api/commands.js";
import { Connection } from "../api/connection.js";
import { get, getAll, send, withQuery } from "../api/http.js";
import { fetchRuleset, rulesetNamed } from "../api/rulesets.js";
import { beSomeone } from "../play/sitting.js";
import { language } from "../ui/language.js";
import { columnsOf, nextUp } from "./columns.js";
import { dropSheet, noteSheet, saveSheet, savedSheet, unsent } from "./device.js";
import { updateSaved, viewer, watchDevice } from "./device.js";
import { enqueue, flush, isWaiting } from "./outbox.js";
import { placeName } from "./words.js";

/** @import { Entry, Saved } from "./device.js" */

/**
 * Give the device's copy of a sheet if it has one, so that the page needs no network.
 * @type {(id: string, code: string | null) => Promise<Saved>}
 */
export async function openSheet(id, code) {
  const [known, openedAt] = [savedSheet(id), Date.now()];
  if (known) {
    // A link that only lets one watch must not take away the right to write.
    const isWeaker = !code || (code === known.sheet.share_code && known.sheet.edit_code);
    return { ...known, openedAt, code: isWeaker ? known.code : code };
  }
  /** @type {Api.Sheet} */
  const sheet = await get(`/sheets/${encodeURIComponent(id)}`, { code });
  const [ruleset, table] = await Promise.all([
    rulesetNamed(sheet.ruleset),
    get(`/rulesets/${sheet.ruleset}/hands`),
  ]);
  return { sheet, ruleset, language, table, viewer: viewer(), code, openedAt };
}

export class LiveSheet {
  onChange = () => {};
  /** @type {(event: Api.SheetEvent) => void} told of each event as it happens */
  onEvent = () => {};

  /** @type {Api.SheetEvent[]} */
  #events = [];
  #signal;

  /**
   * @param {Saved} saved
   * @param {AbortSignal} signal
   */
  constructor(saved, signal) {
    this.saved = saved;
    this.#signal = signal;
    this.connection = new Connection(() => this.#fetchLatest(), signal);
    this.connection.onChange = () => {
      if (this.connection.isFinal) dropSheet(this.sheet.id);
      if (this.connection.isOpen) flush();
      this.onChange();
    };
    saveSheet(saved);
    watchDevice(() => {
      this.saved = savedSheet(this.sheet.id) ?? this.saved;
      this.onChange();
    }, signal);
  }

  get sheet() {
    return this.saved.sheet;
  }

  get ruleset() {
    return this.saved.ruleset;
  }

  get waiting() {
    return unsent(this.sheet.id).filter(isWaiting);
  }

  get columns() {
    return columnsOf(this.saved, this.waiting);
  }

  get next() {
    return nextUp(this.saved, this.columns);
  }

  get isOwner() {
    return this.sheet.owner.id === viewer();
  }

  /** The visitor's own column, if their account is linked to one. */
  get linked() {
    return this.sheet.players.find(({ account }) => account && account.id === viewer());
  }

  /** The column that this device fills in. Nothing if the device keeps score for everyone. */
  get ownColumn() {
    const { column = this.isOwner ? null : this.linked?.number } = this.saved;
    return column ? this.columns[column - 1] : null;
  }

  /** Whether the sheet has boxes. An imported one may have only totals. */
  get hasBoxes() {
    return this.sheet.players.every(({ scorecard }) => scorecard);
  }

  get mayWrite() {
    return Boolean(this.sheet.edit_code) && this.hasBoxes;
  }

  /** @type {(route: string, query?: import("../api/http.js").Query) => string} */
  path(route, query) {
    return withQuery(`/sheets/${this.sheet.id}${route}`, { ...query, code: this.saved.code });
  }

  follow() {
    const path = () => this.path("/stream", { after: this.sheet.version, heartbeat: true });
    /** @param {{event: Api.SheetEvent, sheet: Api.Sheet}} frame */
    const onMessage = ({ event, sheet }) => {
      this.accept(sheet);
      this.onEvent(event);
    };
    this.connection.stream({ path, onMessage });
    this.connection.refresh();
    // The owner of house rules may have changed their labels since the device saved them.
    fetchRuleset(this.ruleset.id).then(
      (ruleset) => this.update({ ruleset, language }),
      () => {},
    );
  }

  /** @param {Api.Sheet} sheet as the server has given it */
  accept(sheet) {
    if (this.#keepSaved()) noteSheet(sheet);
  }

  /** @param {Partial<Saved>} parts */
  update(parts) {
    if (this.#keepSaved()) updateSaved(this.sheet.id, parts);
  }

  /** Writing needs an account, so make a guest if need be. False if the visitor drew back. */
  async becomeWriter() {
    if (!(await beSomeone())) return false;
    this.saved = { ...this.saved, viewer: viewer() };
    return this.#keepSaved();
  }

  /**
   * Fill, correct or clear a box. It shows at once, and is sent when the server can be reached.
   * @param {number} player
   * @param {string} category
   * @param {Entry | null} entry
   * @param {Entry | null} was what the box held when the player chose to change it
   */
  write(player, category, entry, was) {
    const place = placeName(this.sheet, this.ruleset, player, category);
    enqueue({ sheet: this.sheet.id, code: this.saved.code, player, category, place, entry, was });
  }

  /**
   * Give a command that needs the server now. The entries that wait go first.
   * @type {(verb: string, body?: object) => Promise<void>}
   */
  async command(verb, body = {}) {
    await flush();
    this.accept(await give(this.path(`/${verb}`), body));
  }

  /** @param {object} changes to the names, links, note, date or codes */
  async edit(changes) {
    this.accept(await send("PATCH", `/sheets/${this.sheet.id}`, changes));
  }

  /** Fetch the sheet's whole history, oldest first. */
  async events() {
    const known = this.#events;
    const query = { code: this.saved.code, after: known.at(-1)?.seq };
    this.#events = [...known, ...(await getAll(`/sheets/${this.sheet.id}/events`, query))];
    return this.#events;
  }

  async #fetchLatest() {
    const { version } = this.sheet;
    const sheet = await get(this.path(""));
    // With nothing heard meanwhile, even an older version is right: a backup may have been restored.
    if (this.sheet.version === version && sheet.version < version) this.update({ sheet });
    else this.accept(sheet);
  }

  /** Save the sheet again if another tab has dropped it. False once the page is done with it. */
  #keepSaved() {
    if (this.#signal.aborted || this.connection.isFinal) return false;
    if (!savedSheet(this.sheet.id)) saveSheet(this.saved);
    return true;
  }
}
