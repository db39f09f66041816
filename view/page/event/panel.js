// One event, beside the table.

/** @import { Context, Process, TraceEvent } from "../types.js" */
/** @import { Child } from "../base/dom.js" */
import { Latest } from "../base/api.js";
import { fill, html } from "../base/dom.js";
import { counted, fullTime } from "../base/format.js";
import { linkTo, linkToEvents } from "../base/route.js";
import { facts, iconButton, levelBadge, linkButton, messageList } from "../parts/controls.js";
import { loadInto } from "../parts/loading.js";
import { processFacts, processTitle } from "../processes/facts.js";
import { ByteView } from "./bytes.js";
import { fieldRow } from "./fields.js";

/** The sections that the user has folded. They stay so from event to event. */
const folded = new Set(["Header"]);

export class EventPanel {
  element = html("aside", { class: "panel", "aria-label": "Event", hidden: true });
  #loading = new Latest();
  #key = "";
  #close;

  /** @param {() => unknown} onClose */
  constructor(onClose) {
    this.#close = iconButton("close", "Close the event", onClose);
  }

  /** @param {string} key Empty for none. */
  async show(key) {
    if (key === this.#key) return;
    const [signal, place] = [this.#loading.start(), html("div")];
    [this.#key, this.element.hidden] = [key, !key];
    // The last event stays for a moment, so that moving through the rows does not flicker.
    const waiting = () =>
      signal.aborted || fill(this.element, html("header", {}, html("h2", {}, "Event"), this.#close), place);
    if (!key) return void fill(this.element);
    const timer = setTimeout(waiting, 150);
    const event = await loadInto(place, "event", { event: key }, signal);
    clearTimeout(timer);

    const [leads, owner, processPlace, context, stack] = [
      html("nav", { class: "leads", "aria-label": "Related events" }),
      html("span"),
      html("div"),
      html("div"),
      html("div"),
    ];
    const [fields, bytes] = payloadOf(key, event);
    const header = section(
      "Header",
      "",
      event.header.map((field) => fieldRow(key, field)),
      new ByteView(event.header_bytes).element,
    );
    const message = event.message ?? event.description;
    const body = html(
      "div",
      "panel-body",
      message && html("p", "message", message),
      fields,
      processPlace,
      bytes,
      context,
      stack,
      header,
    );
    fill(this.element, this.#title(event, owner), leads, body);

    const known = await loadInto(processPlace, "context", { event: key }, signal);
    fill(leads, leadsOf(key, known));
    const [process, ...parents] = known.processes;
    fill(owner, process && [" · ", html("span", "unbroken", processTitle(process))]);
    fill(processPlace, process && processSection(process, parents));
    fill(
      context,
      known.fields.length > 0 &&
        section(
          "Context",
          "",
          known.fields.map((field) => fieldRow(key, field)),
        ),
    );
    const frames = await loadInto(stack, "stack", { event: key }, signal);
    fill(
      stack,
      frames.length > 0 &&
        section(
          "Stack",
          counted(frames.length, "frame"),
          html(
            "ol",
            "stack",
            frames.map((it) => html("li", {}, it)),
          ),
        ),
    );
  }

  /**
   * @param {TraceEvent} event
   * @param {HTMLElement} owner The place for the name of its process.
   */
  #title({ name, id, provider, time, level }, owner) {
    return html(
      "header",
      {},
      html("h2", { title: name }, name ?? `Event ${id ?? ""}`),
      level !== null && levelBadge(level),
      this.#close,
      html("p", "faint", provider, provider && time && " · ", time && html("span", "unbroken", fullTime(time)), owner),
    );
  }
}

/**
 * @param {string} title
 * @param {string} detail
 * @param {(Child | Child[])[]} children
 */
function section(title, detail, ...children) {
  const summary = html("summary", {}, html("h3", {}, title), html("span", { class: "faint", title: detail }, detail));
  const element = html("details", { class: "section", open: !folded.has(title) }, summary, ...children);
  element.addEventListener("toggle", () => (element.open ? folded.delete(title) : folded.add(title)));
  return element;
}

/**
 * The sections of the fields and of their bytes, which light each other up.
 * @param {string} key
 * @param {TraceEvent} event
 */
function payloadOf(key, { fields, payload, schema, is_decoded, undecoded }) {
  const rows = fields.map((field) => fieldRow(key, field));
  const light = (/** @type {number} */ index) => {
    bytes.light(index);
    rows.forEach((row, own) => row.classList.toggle("lit", own === index));
  };
  const bytes = new ByteView(payload, fields, light);
  for (const [index, row] of rows.entries()) {
    for (const name of ["pointerenter", "focusin"]) row.addEventListener(name, () => bytes.reveal(index));
    for (const name of ["pointerleave", "focusout"]) row.addEventListener(name, () => light(-1));
  }
  const doubts = [
    schema === null && "no schema describes this event; the viewer takes `--schema` and `--guess`",
    schema === "guessed" && "these fields are guesses: no schema describes this event",
    schema !== null && schema !== "guessed" && !is_decoded && "the payload ends before its schema does",
    schema !== null && undecoded > 0 && `no field accounts for the last ${counted(undecoded, "byte")}`,
  ];
  const messages = messageList(doubts.filter((text) => text !== false).map((text) => ({ weight: "warning", text })));
  const none = fields.length === 0 && !messages && html("p", "faint", "It has none.");
  return [
    section("Fields", schema === null ? "" : `schema: ${schema}`, messages, rows, none),
    payload && section("Bytes", counted(payload.length / 2, "byte"), bytes.element),
  ];
}

/**
 * @param {string} key
 * @param {Context} context
 */
function leadsOf(key, { around, thread, activity, processes }) {
  const process = processes[0]?.query;
  return [
    around && linkButton("clock", "Around it", linkToEvents(around, key)),
    thread && linkButton("thread", "Its thread", linkToEvents(thread, key)),
    process && linkButton("tree", "Its process", linkToEvents(process, key)),
    activity && linkButton("activity", "Its activity", linkToEvents(activity, key)),
  ];
}

/**
 * @param {Process} process
 * @param {Process[]} parents The nearest first.
 */
function processSection(process, parents) {
  /** @type {(own: Process) => HTMLElement} */
  const named = (own) =>
    own.key === null
      ? html("span", "process-title", processTitle(own))
      : html(
          "a",
          {
            class: "process-title",
            href: linkTo({ view: "processes", process: own.key }),
            title: "Show it in the tree",
          },
          processTitle(own),
        );
  const line =
    parents.length > 0 &&
    html(
      "ol",
      "parents",
      parents.map((it) => html("li", {}, named(it), it.command_line && html("code", "faint", it.command_line))),
    );
  const text =
    "no record of its machine names the process that had this id at the time; that takes the kernel's process events, or those of Kernel-Process";
  const why = process.name === null && messageList([{ weight: "note", text }]);
  return section(
    "Process",
    "",
    html("p", {}, named(process)),
    why,
    facts([...processFacts(process), ["Started by", line]]),
  );
}
