// What is said of one process, in the tree and beside an event.

/** @import { Process } from "../types.js" */
/** @import { Child } from "../base/dom.js" */
import { html } from "../base/dom.js";
import { fullTime } from "../base/format.js";

/** @param {Process} process */
export function processTitle({ name, id }) {
  return [name ?? "Unknown process", html("span", "faint", ` ${id ?? ""}`)];
}

/**
 * @param {Process} process
 * @returns {[string, Child][]}
 */
export function processFacts({ path, command_line, user, start, end, exit_status }) {
  return [
    ["Command line", command_line && html("code", {}, command_line)],
    ["Path", path],
    ["User", user],
    ["Started", start && fullTime(start)],
    ["Ended", end && fullTime(end)],
    ["Exit status", exit_status],
  ];
}
