// A result on the server, of which the page holds only the few pages of rows that were last in sight.

/** @import { Opened, Page, Status } from "../types.js" */
import { call } from "../base/api.js";

const PAGE_ROWS = 100;
const MOST_PAGES = 12;
/** Tells the server whose running query a new one replaces. */
const TAB = crypto.getRandomValues(new Uint32Array(1))[0];

/** Tells of `rows` when it has more of them, and of a new `status`. */
export class Result extends EventTarget {
  /** @type {Status} */
  status = { state: "running", rows: 0, readable: 0, progress: 0, messages: [] };
  /** @type {Map<number, Page>} By number, the oldest first. */
  #pages = new Map();
  #wanted = [0];
  /** @type {Set<boolean>} One request for new rows is under way at a time, and one for their pending columns. */
  #busy = new Set();
  #signal;
  /** @type {(() => unknown) | undefined} */
  #onFirstRows;

  /**
   * @param {string} query
   * @param {AbortSignal} signal
   * @param {(share: number) => void} onProgress
   */
  static async open(query, signal, onProgress) {
    return new Result(await call("open", { query, tab: TAB }, { signal, onProgress }), signal);
  }

  /**
   * @param {Opened} opened
   * @param {AbortSignal} signal Ends all its requests.
   */
  constructor({ result, columns, row_name, is_by_time, caption, shared_path }, signal) {
    super();
    this.number = result;
    this.columns = columns;
    this.hasEvents = row_name !== "group";
    this.rowName = row_name;
    this.isByTime = is_by_time;
    this.caption = caption;
    this.sharedPath = shared_path;
    this.#signal = signal;
  }

  get isRunning() {
    return this.status.state === "running";
  }

  /**
   * Keeps the status up to date until the query ends.
   * @param {() => unknown} onFirstRows For work that would compete with them for the processors. It is also called if
   *   there turn out to be none.
   */
  async follow(onFirstRows) {
    this.#onFirstRows = onFirstRows;
    this.#fetchWanted(false);
    while (this.isRunning) this.#note(await call("status", { result: this.number }, { signal: this.#signal }));
  }

  async stop() {
    if (this.isRunning) await call("stop", { result: this.number });
  }

  /**
   * A row that is here, with the columns that it still lacks.
   * @param {number} index
   */
  row(index) {
    const page = this.#pages.get(Math.floor(index / PAGE_ROWS));
    const row = page?.rows[index % PAGE_ROWS];
    return page && row && { ...row, pending: page.pending };
  }

  /**
   * Fetches these rows in place of any that were wanted before.
   * @param {number} first
   * @param {number} end
   */
  want(first, end) {
    const [from, to] = [first, Math.max(first, end - 1)].map((row) => Math.floor(row / PAGE_ROWS));
    this.#wanted = Array.from({ length: to - from + 1 }, (_, index) => from + index);
    this.#fetchWanted(false);
  }

  /**
   * @param {number} number
   * @param {boolean} whole
   */
  #lacks(number, whole) {
    const page = this.#pages.get(number);
    if (whole || !page) return whole ? Boolean(page?.pending.length) : true;
    return page.rows.length < PAGE_ROWS && page.status.state === "running";
  }

  /** @param {boolean} whole */
  async #fetchWanted(whole) {
    if (this.#busy.has(whole)) return;
    this.#busy.add(whole);
    try {
      for (let number; (number = this.#wanted.find((it) => this.#lacks(it, whole))) !== undefined; ) {
        const request = { result: this.number, first: number * PAGE_ROWS, count: PAGE_ROWS, whole };
        this.#keep(number, await call("rows", request, { signal: this.#signal }));
        if (!whole) this.#fetchWanted(true);
      }
    } finally {
      this.#busy.delete(whole);
    }
    if (!whole) this.#fetchWanted(true);
  }

  /**
   * @param {number} number
   * @param {Page} page
   */
  #keep(number, page) {
    const earlier = this.#pages.get(number);
    this.#pages.delete(number);
    this.#pages.set(number, page);
    if (this.#pages.size > MOST_PAGES) this.#pages.delete([...this.#pages.keys()][0]);
    const isNews = page.rows.length !== earlier?.rows.length || page.pending.length !== earlier.pending.length;
    if (isNews) this.dispatchEvent(new CustomEvent("rows", { detail: page }));
    this.#note(page.status);
    const { state } = page.status;
    if (state !== "finished" && !(state === "running" && page.rows.length > 0)) return;
    this.#onFirstRows?.();
    this.#onFirstRows = undefined;
  }

  /** @param {Status} status */
  #note(status) {
    // Answers can overtake each other.
    if (!this.isRunning || status.rows < this.status.rows) return;
    this.status = status;
    this.dispatchEvent(new Event("status"));
  }
}
