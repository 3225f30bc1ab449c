// Draw the controls that step, scrub and play a replay.

import { button } from "../ui/controls.js";
import { h, svg } from "../ui/dom.js";
import { shortcuts } from "../ui/keys.js";
import { tx } from "../ui/language.js";

/** @import { Timeline } from "./timeline.js" */

const CONTROLS = {
  start: { name: tx("replay control", "Start"), path: "M5 5h3v14H5zM19 5v14L9 12z" },
  back: { name: tx("replay control", "Back"), path: "M15 4l2 2-6 6 6 6-2 2-8-8z" },
  play: { name: tx("replay control", "Play"), path: "M7 4v16l13-8z" },
  pause: { name: tx("replay control", "Pause"), path: "M6 5h4v14H6zM14 5h4v14h-4z" },
  forward: { name: tx("replay control", "Forward"), path: "M9 4 7 6l6 6-6 6 2 2 8-8z" },
  end: { name: tx("replay control", "End"), path: "M16 5h3v14h-3zM5 5v14l10-7z" },
};

/** @type {(id: keyof CONTROLS, action: () => void, look?: string) => HTMLElement} */
function control(id, action, look) {
  const { name, path } = CONTROLS[id];
  const icon = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: path }));
  return button(icon, action, { "aria-label": name, title: name, "data-look": look });
}

/**
 * @param {Timeline} timeline
 * @param {AbortSignal} signal
 * @returns {() => HTMLElement} a function that draws the replay's controls in their current state
 */
export function transport(timeline, signal) {
  const step = (/** @type {number} */ by) => () => timeline.seek(timeline.index + by);
  shortcuts({ arrowleft: step(-1), arrowright: step(1) }, signal);
  signal.addEventListener("abort", () => timeline.pause());
  return () =>
    h(
      "div.transport",
      { "data-repeats": true },
      h(
        "input",
        {
          type: "range",
          max: timeline.last,
          value: timeline.index,
          "aria-label": tx("replay control", "Step"),
        },
        { oninput: (event) => timeline.seek(Number(event.target.value)) },
      ),
      control("start", step(-Infinity)),
      control("back", step(-1)),
      timeline.playing
        ? control("pause", () => timeline.pause(), "primary")
        : control("play", () => timeline.play(), "primary"),
      control("forward", step(1)),
      control("end", step(Infinity)),
    );
}
