// The frame of the page: it shows the screen that the address names, and has the keys and failures of all.

/** @import { Route } from "./base/route.js" */
/** @import { IconName } from "./base/icons.js" */
import { Problem, Unreachable, call, server } from "./base/api.js";
import { html, onKey } from "./base/dom.js";
import { icon } from "./base/icons.js";
import { currentRoute, go, linkTo } from "./base/route.js";
import { FlameScreen } from "./flame/screen.js";
import { OverviewScreen } from "./overview/screen.js";
import { iconButton, sentence } from "./parts/controls.js";
import { openHelp } from "./parts/help.js";
import { toast } from "./parts/toast.js";
import { hideTooltip } from "./parts/tooltip.js";
import { ProcessScreen } from "./processes/screen.js";
import { QueryBar } from "./query/bar.js";
import { ResultScreen } from "./result/screen.js";

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {(route: Route) => unknown} show
 * @property {() => unknown} [hide]
 * @property {() => unknown} [escape]
 * @property {() => unknown} [focus] Takes the keys from the query box.
 * @property {() => unknown} [run] Runs the query again. Only a screen that has this shows the query.
 */

/** How often the page asks whether the server is still there, in milliseconds. */
const HEARTBEAT = 2000;

const gone = html(
  "div",
  { class: "gone", role: "alert", hidden: true },
  icon("fault"),
  sentence("The server has gone. Run `etlq view` again, and open the address that it prints."),
);
document.body.append(gone);
server.addEventListener("gone", () => (gone.hidden = false));
server.addEventListener("back", () => (gone.hidden = true));
setInterval(() => document.hidden || call("ping"), HEARTBEAT);

/** @type {Screen | undefined} */
let current;
/** What the title starts with. */
let subject = "";

// Each action is a promise that nobody waits for, so this is where all their failures end.
addEventListener("unhandledrejection", (event) => {
  const error = event.reason;
  const isExpected = error instanceof Problem || error instanceof Unreachable || error?.name === "AbortError";
  if (isExpected) event.preventDefault();
  if (error instanceof Problem && error.details.is_expired) current?.run?.();
  else if (error instanceof Problem || !isExpected) toast(String(error?.message ?? error), "fault");
});

// No screen waits for this, so that the first rows are asked for at once.
const session = call("session");
/** @type {{view: string, label: string, icon: IconName, screen: Screen}[]} */
const views = [
  { view: "", label: "Overview", icon: "overview", screen: new OverviewScreen(session) },
  { view: "events", label: "Events", icon: "list", screen: new ResultScreen() },
  { view: "processes", label: "Processes", icon: "tree", screen: new ProcessScreen() },
  { view: "flame", label: "Flame graph", icon: "flame", screen: new FlameScreen() },
];
const queryBar = new QueryBar({ onRunAgain: () => current?.run?.(), onLeave: () => current?.focus?.() });
const tabs = views.map((it) => html("a", { title: it.label }, icon(it.icon), html("span", {}, it.label)));
const inputs = html("bdi");

document.body.prepend(
  html(
    "header",
    "top-bar",
    html("span", "brand", html("img", { src: "icon.svg", alt: "" }), "etlq"),
    html("nav", { class: "tabs", "aria-label": "Screens" }, tabs),
    html("span", "inputs faint", inputs),
    iconButton("theme", "Light or dark", switchTheme),
    iconButton("help", "Keys and queries", openHelp),
  ),
);
document.body.append(
  html(
    "main",
    {},
    queryBar.element,
    views.map(({ screen }) => screen.element),
  ),
);

function switchTheme() {
  const theme = document.documentElement.dataset.theme;
  const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.theme = document.documentElement.dataset.theme = isDark ? "light" : "dark";
}

function setTitle() {
  document.title = [subject, inputs.textContent, "etlq"].filter(Boolean).join(" · ");
}

function render() {
  const route = currentRoute();
  const chosen = views.find(({ view }) => view === route.view) ?? views[0];
  for (const [index, { view, screen }] of views.entries()) {
    screen.element.hidden = screen !== chosen.screen;
    tabs[index].href = linkTo({ view, q: route.q });
    tabs[index].ariaCurrent = screen === chosen.screen ? "page" : null;
  }
  if (current !== chosen.screen) current?.hide?.();
  current = chosen.screen;
  subject = (current.run && route.q.slice(0, 80)) || chosen.label;
  setTitle();
  hideTooltip();
  queryBar.element.hidden = !current.run;
  current.show(route);
  if (current.run) queryBar.show(route.q);
}

function focusQuery() {
  if (!current?.run) go({ view: "events" });
  queryBar.box.input.focus();
}

addEventListener("keydown", (event) => {
  if (event.target instanceof Element && event.target.closest("input, textarea, select, dialog, .menu")) return;
  const screens = Object.fromEntries(tabs.map((tab, index) => [index + 1, () => tab.click()]));
  onKey(event, { ...screens, "/": focusQuery, "?": openHelp, Escape: () => current?.escape?.() });
});
addEventListener("popstate", render);
if (localStorage.theme) document.documentElement.dataset.theme = localStorage.theme;
render();
inputs.title = inputs.textContent = (await session).inputs.join(", ");
setTitle();
