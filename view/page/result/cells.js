// How a value is set in a table, and how wide that makes it.

/** @import { Cell, Column, Row } from "../types.js" */
/** @import { Child } from "../base/dom.js" */
import { html } from "../base/dom.js";
import { exactSeconds, grouped, timeParts } from "../base/format.js";
import { bar, levelBadge } from "../parts/controls.js";

// In pixels.
const PADDING = 24;
const LEAST_WIDTH = 56;
const BAR_WIDTH = 110;
const LEVEL_WIDTH = 84;
/** What a heading needs besides its name: for the arrow of a sort, and for the day. */
const [ARROW_WIDTH, DAY_WIDTH] = [22, 56];

/** Columns whose end says most, so that it is the start that is cut. */
const PATHS = ["file", "path"];

const canvas = new OffscreenCanvas(1, 1).getContext("2d");

/**
 * @param {string} text
 * @param {string} font
 */
function widthOf(text, font) {
  if (!canvas) return text.length * 8;
  canvas.font = font;
  // The table's digits are all as wide as a zero.
  return Math.ceil(canvas.measureText(text.replace(/\d/g, "0")).width * 1.03);
}

/** Sets the cells of one result. */
export class CellSetter {
  /** The day of the first time. The cells leave it out until there is another. */
  day = { date: "", zone: "" };
  isOneDay = true;
  #fonts;

  /** @param {Column[]} columns */
  constructor(columns) {
    const style = getComputedStyle(document.body);
    this.#fonts = { text: `13px ${style.fontFamily}`, code: `12px ${style.getPropertyValue("--mono")}` };
    this.columns = columns;
    /** For each column, what would show all of it. */
    this.widths = columns.map(({ name }) =>
      Math.max(LEAST_WIDTH, widthOf(name, this.#fonts.text) + PADDING + ARROW_WIDTH),
    );
    /** For each column, that of its first value. */
    this.styles = columns.map(() => "null");
  }

  /**
   * Widens the columns for these rows.
   * @param {Row[]} rows
   */
  learn(rows) {
    const times = rows
      .flatMap(({ cells }) => cells.filter(([style]) => style === "time"))
      .map(([, text]) => timeParts(text ?? ""));
    if (!this.day.date && times.length > 0) this.day = times[0];
    this.isOneDay &&= times.every(({ date }) => date === this.day.date);
    for (const { cells } of rows) {
      for (const [index, [style, text, share]] of cells.entries()) {
        if (text === null) continue;

        if (this.styles[index] === "null") {
          this.styles[index] = this.#isLevel(index, style) ? "text" : style;
          if (style === "time") this.widths[index] += DAY_WIDTH;
        }
        const font = style === "code" ? this.#fonts.code : this.#fonts.text;
        const own = widthOf(this.#text(cells, index), font) + PADDING + (share === undefined ? 0 : BAR_WIDTH);
        this.widths[index] = Math.max(this.widths[index], this.#isLevel(index, style) ? LEVEL_WIDTH : own);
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
    if (style === "duration") return exactSeconds(text);
    if (style === "number") return this.columns[index].is_total ? grouped(text) : text;
    if (style === "time") {
      const { date, clock, fraction, zone } = timeParts(text);
      return `${this.isOneDay ? "" : `${date} `}${clock}${fraction}${zone === this.day.zone ? "" : ` ${zone}`}`;
    }
    // A summary starts with the event's name, which need not stand in a row twice.
    const name =
      this.columns[index].name === "summary" && cells[this.columns.findIndex((it) => it.name === "name")]?.[1];
    return name && `${text}: `.startsWith(`${name}: `) ? text.slice(name.length + 2) : text;
  }
}
