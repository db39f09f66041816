// The table of a result, with a cell that the keys move, and a menu on each cell and heading.

/** @import { Column, Page } from "../types.js" */
/** @import { MenuItem } from "../parts/menu.js" */
/** @import { Result } from "./result.js" */
import { clamp, fill, html, onKey } from "../base/dom.js";
import { changeColumns, changeRows, valueActions } from "../base/edits.js";
import { icon } from "../base/icons.js";
import { currentRoute, go } from "../base/route.js";
import { byKey, openMenu } from "../parts/menu.js";
import { Scroller } from "../parts/scroller.js";
import { setTracks, track } from "../parts/widths.js";
import { CellSetter } from "./cells.js";

/** What a column of each style gets even if the table then has to scroll. Times and numbers are never cut. */
const SURE_WIDTHS = new Map([
  ["text", "var(--sure-width)"],
  ["code", "var(--sure-width)"],
  ["null", "var(--empty-width)"],
]);
/** That of the summary, or else of a last column of text, which pushes no other out of sight. */
const SURE_WIDTH_OF_MAIN = "420px";

/** @type {Map<string, number>} The widths that the user has dragged, by the name of the column. */
const chosenWidths = new Map();

export class ResultTable {
  #header = html("div", { class: "row headings", role: "row" });
  #active = { row: -1, column: 0 };
  #result;
  #cells;
  #scroller;
  /** True if the active row's event is to be opened as soon as the row is here. */
  #isAwaited = false;

  /**
   * @param {Result} result
   * @param {{name: string, index: number}} [earlier] The active column of the table that this one replaces.
   */
  constructor(result, earlier) {
    this.#result = result;
    if (earlier) {
      const namesake = result.columns.findIndex(({ name }) => name === earlier.name);
      const column = namesake < 0 ? Math.min(earlier.index, result.columns.length - 1) : namesake;
      // An open event has its own row, which is looked for later.
      this.#active = { row: currentRoute().event ? -1 : 0, column };
    }
    this.#cells = new CellSetter(result);
    this.#scroller = new Scroller(
      this.#header,
      (index) => this.#drawRow(index),
      (first, end) => result.want(first, end),
    );
    this.element = this.#scroller.element;
    this.element.setAttribute("role", "grid");
    this.element.setAttribute("aria-label", "Result");
    this.element.setAttribute("aria-activedescendant", "active-cell");
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    result.addEventListener("status", () => this.#scroller.setCount(result.status.readable));
    result.addEventListener("rows", (event) => {
      this.#cells.learn(/** @type {CustomEvent<Page>} */ (event).detail.rows);
      this.#drawHeader();
      this.#scroller.refresh();
      if (this.#isAwaited) this.#openEvent();
    });
    const showColumn = () =>
      this.#header.children[this.#active.column].scrollIntoView({ block: "nearest", inline: "nearest" });
    if (earlier) result.addEventListener("rows", showColumn, { once: true });
    this.#drawHeader();
  }

  /** The event of the row that the keys are on. */
  get activeEvent() {
    return this.#result.row(this.#active.row)?.event;
  }

  /** The column that the keys are on, if they have been used. */
  get activeColumn() {
    const { row, column } = this.#active;
    return row < 0 ? undefined : { name: this.#result.columns[column].name, index: column };
  }

  /** Takes the keys, with a cell for them to act on. */
  enter() {
    this.element.focus();
    if (this.#active.row < 0 && !currentRoute().event) this.#moveTo(0, this.#active.column);
  }

  /** @param {number} row */
  reveal(row) {
    this.#active.row = row;
    this.#scroller.reveal(row, "middle");
    this.#scroller.refresh();
  }

  #drawHeader() {
    fill(
      this.#header,
      this.#result.columns.map((column, index) => this.#drawHeading(column, index)),
    );
    this.#setWidths();
  }

  #setWidths() {
    const { columns, widths, styles, withBars } = this.#cells;
    const tracks = columns.map(({ name }, index) => {
      const chosen = chosenWidths.get(name);
      if (chosen) return { least: `${chosen}px`, most: `${chosen}px` };
      if (withBars.has(index)) return track(`${widths[index]}px + var(--bar-width)`);
      const isMain = name === "summary" || (index === columns.length - 1 && styles[index] === "text");
      return track(widths[index], isMain ? SURE_WIDTH_OF_MAIN : SURE_WIDTHS.get(styles[index]));
    });
    setTracks(this.element, tracks);
  }

  /**
   * @param {Column} column
   * @param {number} index
   */
  #drawHeading({ name, order }, index) {
    const { styles, day, isOneDay } = this.#cells;
    const openOwnMenu = (/** @type {MouseEvent} */ event) => {
      event.preventDefault();
      openMenu(heading, [this.#columnActions(index, true)]);
    };
    /** @type {HTMLElement} */
    const heading = html(
      "div",
      {
        class: `cell ${styles[index]}`,
        role: "columnheader",
        "aria-sort": order,
        title: name,
        click: openOwnMenu,
        contextmenu: openOwnMenu,
      },
      html("span", "name", name),
      styles[index] === "time" && isOneDay && html("span", "day", day.date),
      order && icon(order === "ascending" ? "up" : "down"),
      html("span", {
        class: "resizer",
        pointerdown: (event) => this.#resize(event, heading, name),
        click: (event) => event.stopPropagation(),
      }),
    );
    if (styles[index] === "time") heading.title = `${name}, in ${day.zone}`;
    return heading;
  }

  /**
   * @param {PointerEvent} start
   * @param {HTMLElement} heading
   * @param {string} name
   */
  #resize(start, heading, name) {
    const [handle, width] = [/** @type {HTMLElement} */ (start.target), heading.offsetWidth];
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = (event) => {
      chosenWidths.set(name, clamp(width + event.clientX - start.clientX, 40, 4000));
      this.#setWidths();
    };
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  }

  /** @param {number} index */
  #drawRow(index) {
    const [row, isActive] = [this.#result.row(index), index === this.#active.row];
    const cells = this.#result.columns.map((_, column) => {
      if (!row || row.pending.includes(column)) return html("div", { class: "cell pending", role: "gridcell" });
      const { look, children } = this.#cells.set(row.cells, column);
      const text = row.cells[column][1] ?? "";
      const attributes = {
        class: `cell ${look}`,
        role: "gridcell",
        id: isActive && column === this.#active.column && "active-cell",
        title: text.length > 12 && text,
        click: (/** @type {MouseEvent} */ event) => this.#onClick(event, index, column),
        contextmenu: (/** @type {MouseEvent} */ event) => this.#onClick(event, index, column),
      };
      return html(
        "div",
        attributes,
        children,
        html("span", { class: "cell-menu", title: "Only this, not this, count by this…" }),
      );
    });
    return html("div", { class: "row", role: "row", "aria-selected": String(isActive) }, cells);
  }

  /**
   * @param {MouseEvent} event
   * @param {number} row
   * @param {number} column
   */
  #onClick(event, row, column) {
    const isForMenu = event.type === "contextmenu" || /** @type {Element} */ (event.target).matches(".cell-menu");
    event.preventDefault();
    this.element.focus();
    this.#moveTo(row, column);
    if (isForMenu || !this.#result.hasEvents) openMenu(event, this.#actions());
    else this.#openEvent();
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  #moveTo(row, column) {
    this.#active = { row: Math.max(0, row), column: clamp(column, 0, this.#result.columns.length - 1) };
    this.#scroller.reveal(this.#active.row);
    this.#scroller.refresh();
    if (currentRoute().event) this.#openEvent();
  }

  #openEvent() {
    const event = this.activeEvent;
    this.#isAwaited = event === undefined;
    if (event) go({ event }, currentRoute().event ? "replace" : "push");
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { row, column } = this.#active;
    const cell = () => this.element.querySelector("#active-cell");
    const sideways = (/** @type {number} */ by) => () => {
      this.#moveTo(row, column + by);
      cell()?.scrollIntoView({ block: "nearest", inline: "nearest" });
    };
    const menu = () => openMenu(cell() ?? this.#header, this.#actions());
    onKey(event, {
      ...(row >= 0 && { ...byKey(this.#actions().flat()), m: menu, ContextMenu: menu }),
      ...this.#scroller.movements(row, (index) => this.#moveTo(index, column)),
      ArrowLeft: sideways(-1),
      ArrowRight: sideways(1),
    });
  }

  /**
   * Those of the active cell.
   * @returns {MenuItem[][]}
   */
  #actions() {
    const target = { result: this.#result.number, ...this.#active };
    /** @type {MenuItem} */
    const open = this.#result.hasEvents
      ? { label: "Open the event", icon: "search", key: "Enter", run: () => this.#openEvent() }
      : {
          label: "Show what is in this group",
          icon: "list",
          key: "Enter",
          run: () => changeRows("within_group", target),
        };
    return [[open], valueActions(target), this.#columnActions(target.column, false)];
  }

  /**
   * @param {number} column
   * @param {boolean} isAlone
   * @returns {MenuItem[]}
   */
  #columnActions(column, isAlone) {
    const own = { result: this.#result.number, column };
    const sort = (/** @type {boolean | null} */ is_descending) => () => changeRows("sort", { ...own, is_descending });
    const count = () => changeRows("count_by", { target: { ...own, row: 0 } });
    /** @type {(MenuItem | false)[]} */
    const items = [
      { label: "Sort ascending", icon: "up", key: "a", run: sort(false) },
      { label: "Sort descending", icon: "down", key: "d", run: sort(true) },
      this.#result.hasEvents &&
        this.#result.columns[column].order !== null && { label: "Do not sort", icon: "clock", run: sort(null) },
      isAlone && { label: "Count by this", icon: "bars", key: "c", run: count },
      { label: "Remove the column", icon: "close", key: "x", run: () => changeColumns("remove_column", own) },
    ];
    return items.filter((item) => item !== false);
  }
}
