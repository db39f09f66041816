// How a value is set in a table, and how wide that makes it.

/** @import { Cell, Row } from "../types.js" */
/** @import { Result } from "./result.js" */
/** @import { Child } from "../base/dom.js" */
import { html } from "../base/dom.js";
import { LEVELS, exactSeconds, grouped, ownPart, timeParts } from "../base/format.js";
import { bar, levelBadge } from "../parts/controls.js";
import { widthOf } from "../parts/widths.js";

// In pixels.
/** Between a bar and its number. */
const BAR_GAP = 8;
/** What a level's badge needs besides its name. */
const BADGE_WIDTH = 4;
/** What a heading needs besides its name: for the arrow of a sort, and for the day. */
const [ARROW_WIDTH, DAY_WIDTH] = [18, 72];

/** Columns whose end says most, so that it is the start that is cut. */
const PATHS = ["file", "path"];

/** Sets the cells of one result. */
export class CellSetter {
  /** The day of the first time. The cells leave it out until there is another. */
  day = { date: "", zone: "" };
  isOneDay = true;
  /** For each column, of its times and durations. The keys of groups, such as bins, have only those that they need. */
  #decimals;
  /** @type {Set<number>} The columns that need room for a bar besides their width. */
  withBars = new Set();
  #sharedPath;

  /** @param {Result} result */
  constructor({ columns, hasEvents, sharedPath }) {
    this.columns = columns;
    this.#sharedPath = sharedPath;
    this.#decimals = columns.map(({ is_total }) => /** @type {number} */ (hasEvents || is_total ? 7 : 0));
    /** For each column, what would show all of it. */
    this.widths = columns.map(({ name, order }) => widthOf(name) + (order ? ARROW_WIDTH : 0));
    /** For each column, that of its first value. */
    this.styles = columns.map(() => "null");
  }

  /**
   * Widens the columns for these rows.
   * @param {Row[]} rows
   */
  learn(rows) {
    for (const [index, [style, text]] of rows.flatMap(({ cells }) => [...cells.entries()])) {
      if (text === null || (style !== "time" && style !== "duration")) continue;
      const decimals = /\.(\d*[1-9])/.exec(text)?.[1].length ?? 0;
      this.#decimals[index] = Math.max(this.#decimals[index], decimals);
      if (style === "duration") continue;
      if (!this.day.date) this.day = timeParts(text);
      this.isOneDay &&= text.startsWith(this.day.date);
    }
    const measured = this.columns.map(() => new Set());
    for (const { cells } of rows) {
      for (const [index, [style, text, share]] of cells.entries()) {
        if (text === null) continue;
        if (share !== undefined) this.withBars.add(index);
        const isLevel = this.#isLevel(index, style);
        if (this.styles[index] === "null") {
          this.styles[index] = isLevel ? "text" : style;
          if (style === "time") this.widths[index] += DAY_WIDTH;
        }
        // Measuring is what takes the time, and most texts of a column differ only in their digits.
        const shown = isLevel ? (LEVELS[Number(text)] ?? text) : this.#text(cells, index).replace(/\d/g, "0");
        if (measured[index].has(shown)) continue;
        measured[index].add(shown);
        const more = isLevel ? BADGE_WIDTH : share === undefined ? 0 : BAR_GAP;
        this.widths[index] = Math.max(this.widths[index], widthOf(shown, style === "code" ? "code" : "text") + more);
      }
    }
  }

  /**
   * @param {Cell[]} cells
   * @param {number} index
   * @returns {{look: string, children: Child[]}}
   */
  set(cells, index) {
    const [style, text, share] = cells[index];
    if (text === null) return { look: "null", children: ["–"] };
    if (this.#isLevel(index, style)) return { look: "text", children: [levelBadge(Number(text))] };
    const shown = this.#text(cells, index);
    if (share !== undefined) return { look: `${style} with-bar`, children: [bar(share), html("span", {}, shown)] };
    if (PATHS.includes(this.columns[index].name) && style === "text")
      return { look: "path", children: [html("bdi", {}, shown)] };
    const point = style === "time" ? shown.indexOf(".") : -1;
    return {
      look: style,
      children: point < 0 ? [shown] : [shown.slice(0, point), html("span", "faint", shown.slice(point))],
    };
  }

  /**
   * @param {number} index
   * @param {string} style
   */
  #isLevel(index, style) {
    return this.columns[index].name === "level" && style === "number";
  }

  /**
   * @param {Cell[]} cells
   * @param {number} index
   */
  #text(cells, index) {
    const [style, text] = [cells[index][0], cells[index][1] ?? ""];
    if (style === "duration") return exactSeconds(text, this.#decimals[index]);
    if (style === "number") return this.columns[index].is_total ? grouped(text) : text;
    if (style === "time") {
      const { date, clock, fraction, zone } = timeParts(text);
      const decimals = fraction.slice(0, this.#decimals[index] && this.#decimals[index] + 1);
      return `${this.isOneDay ? "" : `${date} `}${clock}${decimals}${zone === this.day.zone ? "" : ` ${zone}`}`;
    }
    if (this.columns[index].name === "file") return ownPart(text, this.#sharedPath);
    // A summary starts with the event's name, which need not stand in a row twice.
    const name =
      this.columns[index].name === "summary" && cells[this.columns.findIndex((it) => it.name === "name")]?.[1];
    return name && `${text}: `.startsWith(`${name}: `) ? text.slice(name.length + 2) : text;
  }
}
