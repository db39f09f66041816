// The screen of a query's rows: their number, their spread over time, their table, the notes, and one event.

/** @import { Caption } from "../types.js" */
/** @import { Route } from "../base/route.js" */
import { Latest, Problem, Unreachable, call } from "../base/api.js";
import { fill, html } from "../base/dom.js";
import { changeColumns } from "../base/edits.js";
import { counted } from "../base/format.js";
import { currentRoute, go } from "../base/route.js";
import { EventPanel } from "../event/panel.js";
import { button, closingNotes, emptyState, messageList, sentence } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";
import { ProgressBar } from "../parts/loading.js";
import { QueryBox } from "../query/box.js";
import { Result } from "./result.js";
import { ResultTable } from "./table.js";
import { Timeline } from "./timeline.js";

export class ResultScreen {
  #count = html("span", { class: "count", role: "status" });
  #stop = button("stop", "Stop", () => this.stop(), "small");
  #again = button(null, "Run again", () => this.run(), "small");
  #progress = new ProgressBar();
  #caption = html("div");
  #timeline = new Timeline();
  #rows = html("div", "table-place");
  #notes = html("div");
  #panel = new EventPanel(() => this.escape());
  #running = new Latest();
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
      this.#again,
      button("plus", "Add column", addColumn, "small quiet pushed"),
    );
    const result = html(
      "section",
      "result",
      this.#progress.element,
      this.#caption,
      tools,
      this.#timeline.element,
      this.#rows,
      this.#notes,
    );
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
    if (this.#timeline.isStale) this.#timeline.drop();
    if (this.#result) return this.#result.stop();
    this.#running.stop();
    this.#showInPlaceOfRows("Stopped", this.#stoppedState());
  }

  escape() {
    if (!currentRoute().event) return this.#stop.hidden || this.stop();
    go({ event: "" });
    this.focus();
  }

  focus() {
    if (this.#table?.element.isConnected) this.#table.enter();
  }

  async run() {
    const [query, signal] = [(this.#query = currentRoute().q), this.#running.start()];
    const hadFocus = this.element.contains(document.activeElement);
    this.#result = undefined;
    this.#setBusy(true, "Reading…");
    this.#timeline.expect();
    try {
      const result = (this.#result = await Result.open(query, signal, (share) => this.#progress.set(share)));
      // The rows are asked for before anything is drawn, so that the server works meanwhile.
      const following = result.follow(() => result.hasEvents && this.#timeline.draw(result, query));
      const takesFocus = hadFocus || document.activeElement === document.body || this.#rows.matches(":focus-within");
      this.#table = new ResultTable(result, takesFocus ? this.#table?.activeColumn : undefined);
      this.#timeline.expect(result.isByTime);
      fill(this.#caption, result.caption && captionOf(result.caption));
      fill(this.#rows, this.#table.element);
      fill(this.#notes);
      if (takesFocus) this.#table.element.focus();
      result.addEventListener("status", () => signal.aborted || this.#showStatus(result));
      await following;
      if (result.status.state !== "finished" && this.#timeline.isStale) this.#timeline.drop();
      if (result.status.state === "finished" && !result.hasEvents) this.#timeline.draw(result, query);
      await this.#reveal();
    } catch (error) {
      const isGone = error instanceof Unreachable;
      if (!isGone && (!(error instanceof Problem) || error.details.is_expired)) throw error;
      // Nothing of an earlier query may stay under the text of this one.
      this.#result = undefined;
      this.#timeline.drop();
      fill(this.#caption);
      const why = messageList([{ weight: "fault", text: error.message }]);
      const again = isGone && button(null, "Try again", () => this.run());
      this.#showInPlaceOfRows("Not run", emptyState("fault", "The query cannot run", why, again));
    }
  }

  /**
   * @param {boolean} isBusy
   * @param {string} text
   */
  #setBusy(isBusy, text) {
    this.element.setAttribute("aria-busy", String(isBusy));
    this.#stop.hidden = this.#progress.element.hidden = !isBusy;
    this.#again.hidden = true;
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

  #stoppedState() {
    return emptyState(
      "stop",
      "The query was stopped",
      button(null, "Run again", () => this.run()),
    );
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
    this.#again.hidden = state !== "stopped";
    if (rows > 0) return void fill(this.#notes, closingNotes(messages));
    if (state === "stopped") return this.#showInPlaceOfRows("Stopped", this.#stoppedState());
    const title = state === "failed" ? "The query has failed" : "Nothing matches";
    const reason =
      state === "finished" && html("p", "faint", "The query could look at every event, and none passed it.");
    const back = history.length > 1 && button(null, "Go back", () => history.back());
    this.#showInPlaceOfRows(
      texts[state],
      emptyState(state === "failed" ? "fault" : "search", title, messageList(messages) || reason, back),
    );
  }

  /** Scrolls to the event that the address names. */
  async #reveal() {
    const [{ event }, result, table] = [currentRoute(), this.#result, this.#table];
    if (!event || !result || result.isRunning || table?.activeEvent === event) return;
    const { row } = await call("find", { result: result.number, event });
    if (row !== null && currentRoute().event === event) table?.reveal(row);
  }
}

/** @param {Caption} caption */
function captionOf({ title, description }) {
  const text = description && html("span", "faint", sentence(description));
  return html("details", "caption", html("summary", {}, html("strong", {}, title), text));
}

function addColumn() {
  const options = { label: "Column", placeholder: "A field, as path, or any expression", prefix: "select " };
  const box = new QueryBox({ ...options, onLeave: () => dialog.close() }, async (columns) => {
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
