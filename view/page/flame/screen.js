// The stacks of a query: their flame graph, the hottest functions, and the callers and callees of one.

/** @import { Block, Flame, Weighed, Weight } from "../types.js" */
/** @import { Route } from "../base/route.js" */
import { Latest } from "../base/api.js";
import { fill, html, onKey } from "../base/dom.js";
import { changeRows } from "../base/edits.js";
import { counted, grouped, lengthOfTime, percent } from "../base/format.js";
import { currentRoute, go, linkTo, linkToEvents } from "../base/route.js";
import { bar, button, closingNotes, emptyState, messageList, searchBox } from "../parts/controls.js";
import { loadInto } from "../parts/loading.js";
import { drawGraph } from "./graph.js";

/** The query for all events that have a stack. */
const WITH_STACKS = "stack";

export class FlameScreen {
  #search = searchBox("Find a function", (search) => go({ search }, "replace"));
  #state = html("div", "state");
  #body = html("div", "flame-body");
  #notes = html("div");
  #loading = new Latest();
  /** @type {Route | undefined} What is drawn. */
  #drawn;
  #toolbar = html("div", "toolbar", this.#state, this.#search.element);
  element = html("div", "screen flame", this.#toolbar, this.#body, this.#notes);

  /** @param {Route} route */
  async show(route) {
    const { q, search, zoom, function: chosen } = route;
    const isSameQuery = q === this.#drawn?.q;
    if (!isSameQuery) for (const part of [this.#state, this.#notes]) fill(part);
    if (!isSameQuery) this.#drawn = undefined;
    const signal = this.#loading.start();
    // The stacks of all events together would rank functions by nothing in particular.
    const samples = !isSameQuery && !q.trim() && (await loadInto(this.#body, "samples", {}, signal));
    if (samples) return go({ q: samples, function: "", zoom: "" }, "replace");
    if (this.#search.input.value !== search) this.#search.input.value = search;
    const request = { query: q, search, zoom: Number(zoom), function: chosen ? Number(chosen) : null };
    const flame = await loadInto(isSameQuery ? this.#state : this.#body, "flame", request, signal);

    this.#draw(flame, route);
    this.#drawn = route;
  }

  hide() {
    this.#loading.stop();
  }

  run() {
    return this.show(currentRoute());
  }

  focus() {
    const stop = [...this.#body.querySelectorAll(".graphs [tabindex='0']")].pop();
    if (stop instanceof HTMLElement) stop.focus();
  }

  escape() {
    const route = currentRoute();
    if (route.zoom || route.function) go(route.zoom ? { zoom: "" } : { function: "" });
  }

  /**
   * @param {Flame} flame
   * @param {Route} route
   */
  #draw(flame, route) {
    const isEmpty = flame.total.share === 0;
    this.#toolbar.hidden = isEmpty;
    fill(this.#notes, !isEmpty && closingNotes(flame.messages));
    fill(this.#state, !isEmpty && stateOf(flame, route));
    if (isEmpty) {
      const why = flame.rows
        ? `The query gives ${counted(flame.rows, "row")}, and no stack. Windows logs stacks only where it is asked to.`
        : "The query matches nothing.";
      const { report } = flame;
      const leads = [
        report && html("a", { class: "button", href: linkToEvents(report.query) }, report.title),
        !["", WITH_STACKS].includes(route.q) &&
          html("a", { class: "button", href: linkTo({ view: "flame", q: WITH_STACKS }) }, "Look in all events"),
      ];
      return void fill(
        this.#body,
        emptyState("flame", "No stacks", html("p", "faint", why), messageList(flame.messages), ...leads),
      );
    }
    const focused = ["graphs", "functions"].find((part) => document.activeElement?.closest(`.${part}`));
    const scrolled = route.search === this.#drawn?.search ? this.#body.querySelector(".functions")?.scrollTop : 0;
    const [graphs, functions] = [graphsOf(flame, route), functionsOf(flame, route)];
    fill(this.#body, graphs, functions);
    functions.scrollTop = scrolled ?? 0;
    const callees = graphs.querySelector(".callees");
    if (callees instanceof HTMLElement) graphs.scrollTop = callees.offsetTop - graphs.clientHeight / 2;
    const next =
      focused === "graphs"
        ? [...graphs.querySelectorAll("[tabindex='0']")].pop()
        : functions.querySelector("[tabindex='0']");
    if (focused && next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}

/**
 * @param {Flame} flame
 * @param {Weight} weight
 */
function weightText({ is_duration }, { text }) {
  return is_duration ? lengthOfTime(Number(text)) : grouped(text);
}

/** @param {Weighed} weighed */
function showCalls(weighed) {
  if (weighed.function !== null) go({ function: String(weighed.function), zoom: "" });
}

/**
 * @param {Flame} flame
 * @param {Route} route
 */
function stateOf(flame, route) {
  const { total, weighed_by, left_out, found } = flame;
  const zoomed = flame.blocks.find(({ node }) => node === Number(route.zoom) && node > 0);
  return [
    html(
      "span",
      { class: "count", role: "status" },
      weighed_by ? `${weightText(flame, total)} of ${weighed_by}` : counted(Number(total.text), "stack"),
    ),
    left_out > 0 && html("span", "faint wide-only", `${counted(left_out, "row")} without one`),
    flame.callers && button("close", "Whole graph", () => go({ function: "", zoom: "" }), "small"),
    zoomed && button("close", "Zoom out", () => go({ zoom: "" }), "small"),
    zoomed && zoomed.function !== null && button("tree", "Callers and callees", () => showCalls(zoomed), "small"),
    found && html("span", "found-share pushed", `in ${percent(found.share)} of all`),
  ];
}

/**
 * @param {Flame} flame
 * @param {Route} route
 */
function graphsOf(flame, route) {
  const common = { weightText: (/** @type {Weight} */ weight) => weightText(flame, weight), onFunction: showCalls };
  const zoomTo = (/** @type {Block} */ { node }) => go({ zoom: node ? String(node) : "" });
  const graph = drawGraph(flame.blocks, {
    ...common,
    label: "Flame graph",
    growsUp: false,
    zoom: Number(route.zoom),
    onOpen: zoomTo,
  });
  const callers =
    flame.callers &&
    drawGraph(flame.callers, { ...common, label: "Callers", growsUp: true, zoom: 0, onOpen: showCalls });
  const kinds = flame.kinds.map(({ name, label, events }) =>
    button(null, `${label} · ${grouped(events)}`, () => changeRows("named", { name }), "small"),
  );
  const text = "several kinds of event are mixed here, so these shares are not processor time. Keep one kind:";
  const mixed =
    flame.is_mixed && html("div", "mixed", messageList([{ weight: "warning", text }]), html("div", "kinds", kinds));
  const parts = callers ? [html("h3", {}, "Called by"), callers, html("h3", "callees", "Calls"), graph] : [graph];
  const source =
    flame.of_events !== null &&
    html(
      "p",
      "faint source",
      "Groups have no stacks. These are of ",
      flame.of_events ? html("code", {}, flame.of_events) : "all events",
      ".",
    );
  return html("div", `graphs ${route.search.trim() ? "searching" : ""}`, source, mixed, parts);
}

/**
 * @param {Flame} flame
 * @param {Route} route
 */
function functionsOf(flame, route) {
  const { functions, function_count } = flame;
  const chosen = functions.findIndex((weighed) => String(weighed.function) === route.function);
  const largest = functions[0]?.own.share || 1;
  /** @type {HTMLElement[]} */
  const rows = functions.map((weighed, index) => {
    const step = (/** @type {number} */ by) => () => rows[index + by]?.focus();
    const attributes = {
      class: "function",
      tabindex: index === Math.max(0, chosen) ? 0 : -1,
      "aria-current": index === chosen && "true",
      title: `${weighed.name}\nitself: ${weightText(flame, weighed.own)}; with what it calls: ${weightText(flame, weighed.total)}`,
      click: () => showCalls(weighed),
      keydown: (/** @type {KeyboardEvent} */ event) => onKey(event, { ArrowDown: step(1), ArrowUp: step(-1) }),
    };
    const name = html("span", "name", html("bdi", {}, weighed.name));
    return html(
      "button",
      attributes,
      bar(weighed.own.share / largest),
      name,
      html("span", {}, percent(weighed.own.share)),
      html("span", "faint", percent(weighed.total.share)),
    );
  });
  const more = function_count - functions.length;
  return html(
    "section",
    "functions",
    html(
      "header",
      "function",
      html("h3", {}, flame.is_mixed ? "Functions, of mixed events" : "Hottest functions"),
      html("span", {}, "itself"),
      html("span", {}, "total"),
    ),
    rows,
    (more > 0 || rows.length === 0) &&
      html("p", "faint", more ? `The search finds the other ${grouped(more)}.` : "No function has that in its name."),
  );
}
