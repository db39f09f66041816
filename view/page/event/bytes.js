// The bytes of an event in hex, in which the range of a field lights up.

/** @import { Field } from "../types.js" */
import { fill, html } from "../base/dom.js";
import { counted } from "../base/format.js";
import { button } from "../parts/controls.js";

const BYTES_PER_LINE = 16;
/** More are drawn only when they are asked for. */
const FIRST_BYTES = 1024;

export class ByteView {
  element = html("div", "bytes");
  /** @type {HTMLElement[][]} For each field, the elements of its bytes. */
  #ofFields = [];
  #bytes;
  #fields;

  /**
   * @param {string} hex
   * @param {Field[]} [fields]
   * @param {(field: number) => void} [onPoint] Hears which field the pointer is over, or -1.
   */
  constructor(hex, fields = [], onPoint = () => {}) {
    this.#bytes = hex.match(/../g) ?? [];
    this.#fields = fields;
    this.element.addEventListener("pointerover", ({ target }) =>
      onPoint(Number(/** @type {HTMLElement} */ (target).dataset.field ?? -1)),
    );
    this.element.addEventListener("pointerleave", () => onPoint(-1));
    this.#draw(FIRST_BYTES);
  }

  /** @param {number} field Its index, or -1 for none. */
  light(field) {
    for (const lit of this.element.querySelectorAll(".lit")) lit.classList.remove("lit");
    for (const element of this.#ofFields[field] ?? []) element.classList.add("lit");
  }

  /** @param {number} field */
  reveal(field) {
    const start = this.#fields[field]?.range?.[0];
    if (start === undefined) return;
    if (this.#ofFields[field].length === 0) this.#draw(Infinity);
    this.light(field);
    const { top } = this.#ofFields[field][0].getBoundingClientRect();
    const box = this.element.getBoundingClientRect();
    if (top < box.top || top > box.bottom - 20) this.element.scrollTop += top - box.top - 8;
  }

  /** @param {number} most */
  #draw(most) {
    const bytes = this.#bytes.slice(0, most);
    const owners = bytes.map(() => -1);
    this.#ofFields = this.#fields.map(({ range }, index) => (range && owners.fill(index, ...range), []));
    /** @type {(text: string, offset: number) => HTMLElement} */
    const byte = (text, offset) => {
      const owner = owners[offset];
      const element = html(
        "span",
        owner < 0 ? {} : { class: `shade-${owner % 2}`, "data-field": owner, title: this.#fields[owner].name },
        text,
      );
      this.#ofFields[owner]?.push(element);
      return element;
    };
    const lines = Array.from({ length: Math.ceil(bytes.length / BYTES_PER_LINE) }, (_, line) => {
      const start = line * BYTES_PER_LINE;
      const own = bytes.slice(start, start + BYTES_PER_LINE);
      return html(
        "div",
        "line",
        html("span", "faint", start.toString(16).padStart(4, "0")),
        html(
          "span",
          "hex",
          own.map((hex, index) => byte(hex, start + index)),
        ),
        html(
          "span",
          "letters",
          own.map((hex, index) => byte(letterOf(hex), start + index)),
        ),
      );
    });
    const rest = this.#bytes.length - bytes.length;
    fill(
      this.element,
      lines,
      rest > 0 && button(null, `Show ${counted(rest, "more byte")}`, () => this.#draw(Infinity), "small"),
    );
  }
}

/** @param {string} hex */
function letterOf(hex) {
  const code = parseInt(hex, 16);
  return code >= 0x20 && code < 0x7f ? String.fromCharCode(code) : "·";
}
