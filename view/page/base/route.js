// What the page shows is all in its address, so Back, reload, bookmarks and new tabs work.

/**
 * @typedef {object} Route Each part is empty if it is not set.
 * @property {string} view
 * @property {string} q The query.
 * @property {string} event The event that is open.
 * @property {string} process The process that is chosen in the tree.
 * @property {string} function The function whose callers and callees are shown.
 * @property {string} zoom The block that fills the flame graph.
 * @property {string} search What is lit up in it.
 */

/** @type {Route} */
const EMPTY = { view: "", q: "", event: "", process: "", function: "", zoom: "", search: "" };

/** @returns {Route} */
export function currentRoute() {
  return { ...EMPTY, ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
}

/** @param {Partial<Route>} route */
export function linkTo(route) {
  return `#${new URLSearchParams(Object.entries(route).filter(([, value]) => value))}`;
}

/**
 * @param {string} query
 * @param {string} [event] One to open and to scroll to.
 */
export function linkToEvents(query, event = "") {
  return linkTo({ view: "events", q: query, event });
}

/**
 * Changes some parts of the address.
 * @param {Partial<Route>} changes
 * @param {"push" | "replace"} [step] With `replace`, Back passes over what was there.
 */
export function go(changes, step = "push") {
  const link = linkTo({ ...currentRoute(), ...changes });
  if (step === "push" && link !== location.hash) history.pushState(null, "", link);
  else history.replaceState(null, "", link);
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Shows another query in the same view. What was chosen in the last result means nothing in its own.
 * @param {string} query
 */
export function goToQuery(query) {
  go({ q: query, event: "", function: "", zoom: "" });
}
