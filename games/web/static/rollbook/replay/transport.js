// Draw the controls that step, scrub and play a replay.

import { button } from "../ui/controls.js";
import { h, svg } from "../ui/dom.js";
import { shortcuts } from "../ui/keys.js";

/** @import { Timeline } from "./timeline.js" */

const ICONS = {
  Start: "M5 5h3v14H5zM19 5v14L9 12z",
  Back: "M15 4l2 2-6 6 6 6-2 2-8-8z",
  Play: "M7 4v16l13-8z",
  Pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  Forward: "M9 4 7 6l6 6-6 6 2 2 8-8z",
  End: "M16 5h3v14h-3zM5 5v14l10-7z",
};

/** @type {(name: keyof ICONS, action: () => void, look?: string) => HTMLElement} */
function control(name, action, look) {
  const icon = svg(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: ICONS[name] }),
  );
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
        { type: "range", max: timeline.last, value: timeline.index, "aria-label": "Step" },
        { oninput: (event) => timeline.seek(Number(event.target.value)) },
      ),
      control("Start", step(-Infinity)),
      control("Back", step(-1)),
      timeline.playing
        ? control("Pause", () => timeline.pause(), "primary")
        : control("Play", () => timeline.play(), "primary"),
      control("Forward", step(1)),
      control("End", step(Infinity)),
    );
}
