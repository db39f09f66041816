// The keys, and some queries to start from.

import { html } from "../base/dom.js";
import { linkToEvents } from "../base/route.js";
import { openDialog } from "./dialog.js";

/** @type {[string[], string][]} */
const KEYS = [
  [["/"], "Go to the query"],
  [["Tab"], "Complete a word"],
  [["1", "2", "3", "4"], "Change the screen"],
  [["↑", "↓", "←", "→"], "Move in a table or a chart"],
  [["Enter"], "Open an event, a group or a function"],
  [["o", "n", "c"], "Only this, not this, count by this"],
  [["m"], "All that a cell can do"],
  [["Shift", "→"], "Choose a range in the histogram"],
  [["Esc"], "Go from the query to the rows; close; stop the query"],
];

const EXAMPLES = [
  ["level <= warning", "Warnings and worse"],
  ['any contains "denied"', "A text in any field"],
  ["count by provider, name", "What there is"],
  ["count by bin(time, 1s), process", "A chart over time"],
  ['@action == "process_start" | select time, process, process.command_line', "What was started"],
];

export function openHelp() {
  const keys = KEYS.flatMap(([names, what]) => [
    html(
      "dt",
      {},
      names.map((name) => html("kbd", {}, name)),
    ),
    html("dd", {}, what),
  ]);
  const examples = EXAMPLES.map(([query, what]) =>
    html(
      "a",
      { class: "choice", href: linkToEvents(query), click: () => dialog.close() },
      html("code", {}, query),
      html("span", "faint", what),
    ),
  );
  const dialog = openDialog(
    "Keys and queries",
    html("dl", "facts keys", keys),
    html("h3", {}, "A query is a filter, and stages behind it"),
    html("div", "choices stacked", examples),
  );
}
