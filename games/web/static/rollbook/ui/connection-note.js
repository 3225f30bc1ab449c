// Tell the player the state of a connection, in the same words on every page.

import { h } from "./dom.js";
import { t } from "./language.js";

/** @import { Connection, State } from "../api/connection.js" */

/** @type {Record<State, string | null>} */
const WORDS = {
  open: null,
  reconnecting: t("Connection lost. Trying again…"),
  gone: t("This is no longer here, or no longer open to you."),
  refused: t("The server no longer lets you see this."),
};

/** @param {Connection} connection */
export const connectionWords = ({ state }) => WORDS[state];

/** @param {Connection} connection */
export const connectionNote = (connection) =>
  h("p.error.connection", { role: "status" }, connectionWords(connection));
