// The screen of a query's rows: their number, their spread over time, their table, the notes, and one event.

/** @import { Route } from "../base/route.js" */
import { Latest, Problem, call } from "../base/api.js";
import { fill, html } from "../base/dom.js";
import { changeColumns } from "../base/edits.js";
import { counted } from "../base/format.js";
import { currentRoute, go } from "../base/route.js";
import { EventPanel } from "../event/panel.js";
import { button, closingNotes, emptyState, messageList } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";
import { ProgressBar } from "../parts/loading.js";
import { QueryBox } from "../query/box.js";
import { drawChart } from "./chart.js";
import { drawHistogram } from "./histogram.js";
import { Result } from "./result.js";
import { ResultTable } from "./table.js";

const PIXELS_PER_BAR = 6;

export class ResultScreen {
  #count = html("span", { class: "count", role: "status" });
  #stop = button("stop", "Stop", () => this.stop(), "small");
  #progress = new ProgressBar();
  #timeline = html("div", "timeline-place");
  #rows = html("div", "table-place");
  #notes = html("div");
  #panel = new EventPanel(() => this.escape());
  #running = new Latest();
  #drawing = new Latest();
  /** @type {string | undefined} */
  #query;
  /** @type {Result | undefined} */
  #result;
  /** @type {ResultTable | undefined} */
  #table;

  constructor() {
    const tools = html(
      "div",
      "toolbar",
      this.#count,
      this.#stop,
      button("plus", "Add column", addColumn, "small quiet pushed"),
    );
    const result = html("section", "result", this.#progress.element, tools, this.#timeline, this.#rows, this.#notes);
    this.element = html("div", "screen split", result, this.#panel.element);
  }

  /** @param {Route} route */
  async show({ q, event }) {
    this.#panel.show(event);
    if (q !== this.#query) await this.run();
    else await this.#reveal();
  }

  /** A query that nobody looks at is not left to run. */
  async hide() {
    if (this.#result && !this.#result.isRunning) return;
    this.#query = undefined;
    this.#running.stop();
    await this.stop();
  }

  async stop() {
    if (this.#timeline.matches(".stale")) this.#dropTimeline();
    if (this.#result) return this.#result.stop();
    this.#running.stop();
    this.#showInPlaceOfRows("Stopped", emptyState("stop", "The query was stopped"));
  }

  escape() {
    if (!currentRoute().event) return this.#stop.hidden || this.stop();
    go({ event: "" });
    this.focus();
  }

  focus() {
    this.#table?.element.focus();
  }

  async run() {
    const [query, signal] = [(this.#query = currentRoute().q), this.#running.start()];
    const hadFocus = this.element.contains(document.activeElement);
    this.#drawing.stop();
    this.#result = undefined;
    this.#setBusy(true, "Reading…");
    this.#timeline.classList.add("stale");
    try {
      const result = (this.#result = await Result.open(query, signal, (share) => this.#progress.set(share)));
      this.#table = new ResultTable(result);
      fill(this.#rows, this.#table.element);
      fill(this.#notes);
      if (hadFocus || document.activeElement === document.body) this.focus();
      result.addEventListener("status", () => this.#showStatus(result));
      // The first rows come first: the picture would compete with them for the processors.
      const drawing = this.#drawing.start();
      const options = { once: true, signal: drawing };
      if (result.hasEvents) result.addEventListener("rows", () => this.#drawTimeline(result, query), options);
      await result.follow();
      if (result.status.state !== "finished" && this.#timeline.matches(".stale")) this.#dropTimeline();
      if (result.status.state === "finished" && !result.hasEvents) this.#drawTimeline(result, query);
      await this.#reveal();
    } catch (error) {
      if (!(error instanceof Problem) || error.details.is_expired) throw error;
      this.#dropTimeline();
      this.#showInPlaceOfRows(
        "Not run",
        emptyState("fault", "The query cannot run", messageList([{ weight: "fault", text: error.message }])),
      );
    }
  }

  /**
   * @param {boolean} isBusy
   * @param {string} text
   */
  #setBusy(isBusy, text) {
    this.element.setAttribute("aria-busy", String(isBusy));
    this.#stop.hidden = this.#progress.element.hidden = !isBusy;
    this.#count.textContent = text;
  }

  /**
   * @param {string} text
   * @param {HTMLElement} state
   */
  #showInPlaceOfRows(text, state) {
    this.#setBusy(false, text);
    fill(this.#rows, state);
    fill(this.#notes);
  }

  /** @param {Result} result */
  #showStatus({ status: { state, rows, progress, messages }, rowName, isRunning }) {
    const count = counted(rows, rowName);
    const texts = {
      running: rows ? `${count} so far…` : "Reading…",
      finished: count,
      stopped: `Stopped after ${count}`,
      failed: `Failed after ${count}`,
    };
    this.#progress.set(progress);
    this.#setBusy(isRunning, texts[state]);
    if (isRunning) return;
    if (rows > 0) return void fill(this.#notes, closingNotes(messages));
    const titles = {
      running: "",
      finished: "Nothing matches",
      stopped: "The query was stopped",
      failed: "The query has failed",
    };
    const reason =
      state === "finished" && html("p", "faint", "The query could look at every event, and none passed it.");
    const back = history.length > 1 && button(null, "Go back", () => history.back());
    this.#showInPlaceOfRows(
      texts[state],
      emptyState(state === "failed" ? "fault" : "search", titles[state], messageList(messages) || reason, back),
    );
  }

  /**
   * @param {Result} result
   * @param {string} query
   * @param {number} [column] The one to draw, if the groups are by time.
   */
  async #drawTimeline(result, query, column) {
    const [signal, width] = [this.#drawing.start(), this.element.offsetWidth];
    const chart = !result.hasEvents && (await call("chart", { result: result.number, column }, { signal }));
    const histogram =
      !chart && (await call("histogram", { query, bars: Math.round(width / PIXELS_PER_BAR) }, { signal }));
    const draw = () => {
      const room = this.#timeline.offsetWidth || width;
      if (chart) return drawChart(chart, result, room, (other) => this.#drawTimeline(result, query, other));
      // An empty one, or one bar, is of use only for the way back to all times.
      const isOfUse =
        histogram && (histogram.has_range || (histogram.bars.length > 1 && histogram.bars.flat().some(Boolean)));
      return isOfUse && drawHistogram(histogram, room);
    };
    // How many labels there is room for depends on the width.
    let drawnWidth = -1;
    const observer = new ResizeObserver(() => {
      if (drawnWidth !== (drawnWidth = this.#timeline.offsetWidth))
        requestAnimationFrame(() => signal.aborted || fill(this.#timeline, draw()));
    });
    this.#timeline.classList.remove("stale");
    observer.observe(this.#timeline);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** That of an earlier query must not stay above rows that get none of their own. */
  #dropTimeline() {
    this.#drawing.stop();
    fill(this.#timeline).classList.remove("stale");
  }

  /** Scrolls to the event that the address names. */
  async #reveal() {
    const [{ event }, result, table] = [currentRoute(), this.#result, this.#table];
    if (!event || !result || result.isRunning || table?.activeEvent === event) return;
    const { row } = await call("find", { result: result.number, event });
    if (row !== null && currentRoute().event === event) table?.reveal(row);
  }
}

function addColumn() {
  const options = { label: "Column", placeholder: "A field, as path, or any expression", prefix: "select " };
  const box = new QueryBox(options, async (columns) => {
    await changeColumns("add_columns", { columns });
    dialog.close();
  });
  const dialog = openDialog(
    "Add a column",
    html(
      "div",
      "query-bar",
      box.element,
      button(null, "Add", () => box.submit(), "primary"),
    ),
  );
  dialog.classList.add("with-suggestions");
  box.input.focus();
}
