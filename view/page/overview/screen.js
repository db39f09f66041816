// The first screen: what the traces hold, and where to start. Each part comes when the server has it.

/** @import { Session, Trace } from "../types.js" */
/** @import { IconName } from "../base/icons.js" */
/** @import { Child } from "../base/dom.js" */
import { fill, html, styled } from "../base/dom.js";
import { counted, fileSize, grouped, lengthOfTime, ownPart, percent, timeParts } from "../base/format.js";
import { icon } from "../base/icons.js";
import { linkTo, linkToEvents } from "../base/route.js";
import { messageList, searchBox } from "../parts/controls.js";
import { loadInto } from "../parts/loading.js";
import { showHunt } from "./hunt.js";
import { firstOf } from "./lists.js";
import { drawProviders } from "./providers.js";

const FIRST_TRACES = 5;

export class OverviewScreen {
  element = html("div", { class: "screen overview", "aria-busy": "true" });
  #session;

  /** @param {Promise<Session>} session */
  constructor(session) {
    this.#session = session;
  }

  async show() {
    const session = await this.#session;
    this.element.removeAttribute("aria-busy");
    if (this.element.hasChildNodes()) return;
    const [traces, providers, reports] = [html("div"), html("div"), html("div", "reports")];
    const [events, failures, profile] = [
      start("list", "All events", "In order of time", linkToEvents("")),
      html("div", "slot"),
      html("div", "slot"),
    ];
    const processes = start("tree", "Processes", "What ran, and what started it", linkTo({ view: "processes" }));
    const { shared_path: sharedPath } = session;
    const traceCard = card(
      session.traces === 1 ? "Trace" : counted(session.traces, "trace"),
      messageList(session.messages),
      traces,
    );
    if (sharedPath)
      traceCard.firstElementChild?.append(
        html(
          "span",
          { class: "shared-path faint", title: sharedPath },
          html("bdi", {}, `in ${sharedPath.slice(0, -1) || sharedPath}`),
        ),
      );
    const providerCard = card("Providers", providers);
    const findings = html("div");
    const huntCard = session.has_hunt && card("Hunt", findings);
    const main = html("div", "column", huntCard, traceCard, providerCard);
    fill(
      this.element,
      html(
        "div",
        "page",
        html("nav", { class: "starts", "aria-label": "Where to start" }, events, failures, processes, profile),
        main,
        card("Reports", reports),
      ),
    );
    await Promise.all([
      showProviders(providers, providerCard, events, failures),
      showTraces(traces, sharedPath),
      showReports(reports, profile, processes),
      huntCard && showHunt(findings, huntCard),
    ]);
  }
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
function card(title, ...children) {
  return html("section", "card", html("header", {}, html("h2", {}, title)), children);
}

/**
 * @param {IconName} name
 * @param {string} title
 * @param {string} detail
 * @param {string} href
 */
function start(name, title, detail, href) {
  return html(
    "a",
    { class: `start start-${name}`, href },
    html("span", "badge", icon(name)),
    html("strong", {}, title),
    html("span", "faint", detail),
  );
}

/**
 * @param {HTMLElement} place
 * @param {HTMLElement} providerCard
 * @param {HTMLElement} allEvents
 * @param {HTMLElement} failureSlot
 */
async function showProviders(place, providerCard, allEvents, failureSlot) {
  const answer = await loadInto(place, "providers", {});
  const { events, decoded, failures, providers } = answer;
  const search = searchBox("Find a provider or event", (text) => fill(place, drawProviders(answer, text)));
  providerCard.firstElementChild?.append(html("span", "faint", grouped(providers.length)), search.element);
  fill(place, drawProviders(answer, ""));
  fill(allEvents.children[1], counted(events, "event"));
  fill(allEvents.children[2], events > 0 ? `${percent(decoded / events)} decoded` : "There is nothing to see");
  if (failures.events > 0)
    fill(
      failureSlot,
      start("warning", counted(failures.events, "problem"), "Warnings, errors and worse", linkToEvents(failures.query)),
    );
}

/**
 * @param {HTMLElement} place
 * @param {string} sharedPath
 */
async function showTraces(place, sharedPath) {
  const traces = await loadInto(place, "traces", {});
  // Losses and damage are not to hide behind the button for more.
  const isSound = (/** @type {Trace} */ { messages }) => Number(messages.every(({ weight }) => weight === "note"));
  if (traces.length > FIRST_TRACES) traces.sort((one, other) => isSound(one) - isSound(other));
  fill(
    place,
    traces.length > 0
      ? firstOf(traces, FIRST_TRACES, (trace) => drawTrace(trace, sharedPath))
      : html("p", "faint none", "The inputs hold no trace."),
  );
}

/**
 * @param {Trace} trace
 * @param {string} sharedPath
 */
function drawTrace({ name, host, build, session, first, seconds, bytes, events, bars, messages, query }, sharedPath) {
  const began = first && timeParts(first);
  const top = Math.max(1, ...(bars ?? []));
  const details = [
    host,
    build && `build ${build}`,
    began && `${began.date} ${began.clock} ${began.zone}`,
    seconds !== null && lengthOfTime(seconds),
    fileSize(bytes),
    session,
  ];
  const spark = (bars ?? []).map((count) =>
    styled(html("i"), { height: count ? `max(2px, ${(100 * count) / top}%)` : 0 }),
  );
  return html(
    "div",
    "trace",
    html("a", { href: linkToEvents(query), title: name }, html("bdi", {}, name && ownPart(name, sharedPath))),
    html("span", "spark", spark),
    html("span", "figure", counted(events, "event")),
    html("span", "faint details", details.filter(Boolean).join(" · ")),
    messageList(messages),
  );
}

/**
 * @param {HTMLElement} place
 * @param {HTMLElement} profileSlot
 * @param {HTMLElement} processCard
 */
async function showReports(place, profileSlot, processCard) {
  const { reports, samples, has_processes, messages } = await loadInto(place, "reports", {});
  processCard.hidden = !has_processes;
  const links = reports.map(({ name, title, query }) =>
    html("a", { class: "report", href: linkToEvents(query) }, html("strong", {}, name), html("span", "faint", title)),
  );
  fill(
    place,
    links,
    links.length === 0 && html("p", "faint none", "These traces have none of the events that the reports take."),
    messageList(messages),
  );
  if (samples)
    fill(profileSlot, start("flame", "CPU profile", "The hottest functions", linkTo({ view: "flame", q: samples })));
}
