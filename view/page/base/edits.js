// What a click can do to the query. The server changes the text; the page only says where the click was.

/** @import { Target } from "../types.js" */
/** @import { MenuItem } from "../parts/menu.js" */
import { call } from "./api.js";
import { currentRoute, go, goToQuery } from "./route.js";
import { copy } from "../parts/toast.js";

/**
 * @param {string} change
 * @param {object} details
 */
async function edited(change, details) {
  return (await call("edit", { query: currentRoute().q, change, ...details })).query;
}

/**
 * @param {"only" | "except" | "count_by" | "within_group" | "sort" | "times" | "named"} change
 * @param {object} details
 */
export async function changeRows(change, details) {
  goToQuery(await edited(change, details));
}

/**
 * The rows stay the same, so an open event stays open.
 * @param {"add_columns" | "remove_column"} change
 * @param {object} details
 */
export async function changeColumns(change, details) {
  go({ q: await edited(change, details) });
}

/**
 * @param {Target} target
 * @returns {MenuItem[]}
 */
export function valueActions(target) {
  return [
    { label: "Only this", icon: "filter", key: "o", run: () => changeRows("only", { target }) },
    { label: "Not this", icon: "exclude", key: "n", run: () => changeRows("except", { target }) },
    { label: "Count by this", icon: "bars", key: "c", run: () => changeRows("count_by", { target }) },
    { label: "Copy value", icon: "copy", key: "y", run: async () => copy((await call("value", target)).text) },
  ];
}
