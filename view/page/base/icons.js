// The icons, each one line on a grid of 16.

import { svg } from "./dom.js";

const CIRCLE = "M14 8A6 6 0 1 1 2 8a6 6 0 0 1 12 0";

const PATHS = {
  activity: "M1.5 8h3l2-5 3 10 2-5h3",
  bars: "M2.5 3.5h11M2.5 8h7M2.5 12.5h4",
  clock: `${CIRCLE}M8 4.8V8l2.2 1.4`,
  close: "M4 4l8 8M12 4l-8 8",
  copy: "M5.5 5.5h8v8h-8zM10.5 5.5v-3h-8v8h3",
  down: "M8 3v10M4 9l4 4 4-4",
  exclude: `${CIRCLE}M3.8 12.2l8.4-8.4`,
  expand: "M4.5 6.5 8 10l3.5-3.5",
  fault: `${CIRCLE}M8 4.8v3.7M8 11v.1`,
  filter: "M2 3h12L9.5 8.5V13l-3-1.3V8.5z",
  flame:
    "M8 14c2.6 0 4.5-1.8 4.5-4.3C12.5 6.5 9.5 5 8.5 2 6.8 3.5 6.7 5.3 6.8 7 6 6.7 5.4 6.1 5.1 5.5 4.1 6.6 3.5 8 3.5 9.7 3.5 12.2 5.4 14 8 14",
  help: `${CIRCLE}M6.2 6.4a1.8 1.8 0 1 1 2.6 1.6c-.5.3-.8.6-.8 1.1M8 11.2v.1`,
  list: "M2.5 4h.1M2.5 8h.1M2.5 12h.1M5.5 4h8M5.5 8h8M5.5 12h8",
  more: "M3.5 8h.1M8 8h.1M12.5 8h.1",
  note: `${CIRCLE}M8 7.5v3.7M8 5v.1`,
  overview: "M2.5 2.5h4.5v6H2.5zM9.5 2.5h4v3h-4zM9.5 8h4v5.5h-4zM2.5 11H7v2.5H2.5z",
  plus: "M8 3v10M3 8h10",
  save: "M8 2v8M4.8 7 8 10.2 11.2 7M2.5 13.5h11",
  search: "M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0M10.3 10.3 14 14",
  stop: "M4.5 4.5h7v7h-7z",
  terminal: "M3 4.5 6.5 8 3 11.5M8.5 12H13",
  theme: `${CIRCLE}M8 2v12M8 5.5l2.7-2.7M8 9l4.7-4.7M8 12.5l5.8-5.8`,
  thread: "M2 4.5h12M2 11.5h4M10 11.5h4M8 11.5v.1",
  tree: "M2.5 2.5h5v3h-5zM8.5 10.5h5v3h-5zM5 5.5V12h3.5",
  up: "M8 13V3M4 7l4-4 4 4",
  warning: "M8 2.3 14.3 13.3H1.7zM8 6.6v3M8 11.4v.1",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: `icon ${name}`, viewBox: "0 0 16 16", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
}
