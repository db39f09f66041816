// A list of any length, of which only the rows in sight are elements.
//
// A browser cannot make an element as high as millions of rows. Beyond some height the scroll bar is therefore only a
// coarse handle: the true position is kept here, and the wheel and the keys move that.

import { clamp, html, styled } from "../base/dom.js";

export const ROW_HEIGHT = 26;
const MOST_HEIGHT = 4_000_000;
/** Rows that are drawn beyond each edge. */
const SPARE_ROWS = 8;

export class Scroller {
  #body = html("div", { class: "rows", role: "rowgroup" });
  /** @type {Map<number, HTMLElement>} */
  #drawn = new Map();
  #count = 0;
  /** How far the list is scrolled, as if it had its whole height. */
  #offset = 0;
  /** Where this has last put the scroll bar, to tell that from the user's moves. */
  #placed = 0;
  #header;
  #draw;
  #onRange;

  /**
   * @param {HTMLElement} header
   * @param {(index: number) => HTMLElement} draw
   * @param {(first: number, end: number) => void} [onRange] Hears which rows are drawn.
   */
  constructor(header, draw, onRange) {
    this.#header = header;
    this.#draw = draw;
    this.#onRange = onRange;
    this.element = html("div", { class: "scroller", tabindex: 0 }, header, this.#body);
    this.element.addEventListener("scroll", () => this.#followScrollBar());
    this.element.addEventListener("wheel", (event) => this.#turnWheel(event), { passive: false });
    new ResizeObserver(() => this.#moveTo(this.#offset)).observe(this.element);
  }

  get #sight() {
    return Math.max(0, this.element.clientHeight - this.#header.offsetHeight);
  }

  get rowsInSight() {
    return Math.max(1, Math.floor(this.#sight / ROW_HEIGHT));
  }

  /** How many pixels of the list one pixel of scrolling stands for. */
  get #scale() {
    return Math.max(1, (this.#count * ROW_HEIGHT - this.#sight) / (MOST_HEIGHT - this.#sight));
  }

  /** @param {number} count */
  setCount(count) {
    this.#count = count;
    this.element.setAttribute("aria-rowcount", String(count + 1));
    styled(this.#body, { height: `${Math.min(count * ROW_HEIGHT, MOST_HEIGHT)}px` });
    this.#moveTo(this.#offset);
  }

  /**
   * Draws the rows anew.
   * @param {number} [count]
   */
  refresh(count = this.#count) {
    this.#drawn.clear();
    this.#body.replaceChildren();
    this.setCount(count);
  }

  /**
   * Scrolls as little as brings a row into sight, or else so that it is in the middle.
   * @param {number} index
   * @param {"nearest" | "middle"} [where]
   */
  reveal(index, where = "nearest") {
    const [top, bottom] = [index * ROW_HEIGHT, (index + 1) * ROW_HEIGHT - this.#sight];
    const nearest = clamp(this.#offset, Math.min(bottom, top), top);
    this.#moveTo(where === "middle" && nearest !== this.#offset ? (top + bottom) / 2 : nearest);
  }

  /** @param {number} offset */
  #moveTo(offset) {
    this.#offset = clamp(Math.round(offset), 0, this.#count * ROW_HEIGHT - this.#sight);
    const wanted = this.#offset / this.#scale;
    if (Math.abs(wanted - this.element.scrollTop) >= 1) this.element.scrollTop = wanted;
    this.#placed = this.element.scrollTop;
    this.#layOut();
  }

  #followScrollBar() {
    if (this.element.scrollTop === this.#placed) return;
    this.#placed = this.element.scrollTop;
    this.#offset = Math.round(this.#placed * this.#scale);
    this.#layOut();
  }

  /** @param {WheelEvent} event */
  #turnWheel(event) {
    if (this.#scale === 1 || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    const unit = [1, ROW_HEIGHT, this.#sight][event.deltaMode];
    this.element.scrollLeft += event.deltaX * unit;
    this.#moveTo(this.#offset + event.deltaY * unit);
  }

  #layOut() {
    const first = Math.max(0, Math.floor(this.#offset / ROW_HEIGHT) - SPARE_ROWS);
    const end = Math.min(this.#count, first + this.rowsInSight + 2 * SPARE_ROWS + 1);
    for (const [index, row] of this.#drawn) {
      if (index >= first && index < end) continue;
      row.remove();
      this.#drawn.delete(index);
    }
    for (let index = first; index < end; index++) {
      const row = this.#drawn.get(index) ?? this.#body.appendChild(this.#draw(index));
      row.setAttribute("aria-rowindex", String(index + 2));
      row.style.top = `${index * ROW_HEIGHT - this.#offset + this.#placed}px`;
      this.#drawn.set(index, row);
    }
    this.#onRange?.(first, end);
  }

  /**
   * The keys that move through the list.
   * @param {number} from
   * @param {(index: number) => void} moveTo
   */
  movements(from, moveTo) {
    const to = (/** @type {number} */ index) => () => this.#count > 0 && moveTo(clamp(index, 0, this.#count - 1));
    return {
      ArrowDown: to(from + 1),
      ArrowUp: to(from - 1),
      j: to(from + 1),
      k: to(from - 1),
      PageDown: to(from + this.rowsInSight),
      PageUp: to(from - this.rowsInSight),
      Home: to(0),
      End: to(Infinity),
    };
  }
}
