// The list of completions under a query box.

/** @import { Completion } from "../types.js" */
import { clamp, fill, html, styled } from "../base/dom.js";

let lists = 0;

export class Suggestions {
  element = html("ul", {
    id: `suggestions-${++lists}`,
    class: "suggestions",
    role: "listbox",
    tabindex: -1,
    hidden: true,
  });
  /** @type {Completion[]} */
  #items = [];
  /** Until an arrow key has chosen one, Enter runs the query. */
  #chosen = -1;
  /** @type {HTMLElement | undefined} */
  #input;
  #onAccept;

  /** @param {(completion: Completion) => unknown} onAccept */
  constructor(onAccept) {
    this.#onAccept = onAccept;
    // The box keeps the focus.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** @param {HTMLElement} input */
  serve(input) {
    this.#input = input;
    input.setAttribute("aria-controls", this.element.id);
    this.close();
  }

  get isOpen() {
    return this.#items.length > 0;
  }

  /**
   * @param {Completion[]} items
   * @param {number} left Where their word starts.
   */
  open(items, left) {
    this.#items = items;
    this.element.hidden = !this.isOpen;
    this.#input?.setAttribute("aria-expanded", String(this.isOpen));
    /** @type {(item: Completion, index: number) => HTMLElement} */
    const option = (item, index) =>
      html(
        "li",
        { id: `${this.element.id}-${index}`, role: "option", click: () => this.#onAccept(item) },
        html("code", `token-${item.class}`, item.text),
        html("span", "faint", item.detail),
        html("kbd", {}, "Tab"),
      );
    fill(this.element, items.map(option));
    const room = (this.element.parentElement?.offsetWidth ?? 0) - this.element.offsetWidth;
    styled(this.element, { left: `${clamp(left - 12, 0, room)}px` });
    this.#choose(-1);
  }

  close() {
    this.open([], 0);
  }

  /** What the keys do while the list is open. */
  keys() {
    if (!this.isOpen) return {};
    const accept = () => this.#onAccept(this.#items[Math.max(0, this.#chosen)]);
    return {
      ArrowDown: () => this.#choose((this.#chosen + 1) % this.#items.length),
      ArrowUp: () => this.#choose((this.#chosen < 1 ? this.#items.length : this.#chosen) - 1),
      Escape: () => this.close(),
      Tab: accept,
      ...(this.#chosen >= 0 && { Enter: accept }),
    };
  }

  /** @param {number} index */
  #choose(index) {
    this.#chosen = index;
    for (const [own, option] of [...this.element.children].entries()) {
      option.setAttribute("aria-selected", String(own === index));
      option.classList.toggle("next", own === Math.max(0, index));
    }
    const option = this.element.children[Math.max(0, index)];
    option?.scrollIntoView({ block: "nearest" });
    this.#input?.setAttribute("aria-activedescendant", index < 0 ? "" : option.id);
  }
}
