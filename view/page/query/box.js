// The box that a query is typed in, with colours, completion, and any mistake shown at its place.
//
// The text area is transparent, and lies on a copy of its text that has the colours and gives the box its height.

/** @import { Checked, Completion, ProblemDetails } from "../types.js" */
import { Latest, call } from "../base/api.js";
import { clamp, fill, html, onKey, styled } from "../base/dom.js";
import { sentence } from "../parts/controls.js";
import { Suggestions } from "./suggestions.js";

/** In milliseconds: what is typed is not called wrong before the typing pauses. */
const PAUSE = 900;
/** In pixels: the room below the last line in sight. */
const LINE_MARGIN = 7;

/** @type {Promise<unknown> | undefined} */
let learning;

export class QueryBox {
  #copy = html("pre", { "aria-hidden": "true" });
  #mistake = html("div", { class: "mistake", role: "alert", hidden: true });
  /** @type {Suggestions} */
  #suggestions = new Suggestions((completion) => this.#accept(completion));
  #checking = new Latest();
  /** @type {Checked["tokens"]} */
  #tokens = [];
  /** @type {ProblemDetails | null} */
  #problem = null;
  #word = [0, 0];
  #timer = 0;
  #window;
  #prefix;
  #onSubmit;
  #onLeave;

  /**
   * @param {{label: string, placeholder: string, prefix?: string, onLeave: () => unknown}} options The prefix is
   *   what the text follows.
   * @param {(text: string) => unknown} onSubmit
   */
  constructor({ label, placeholder, prefix = "", onLeave }, onSubmit) {
    this.#onLeave = onLeave;
    this.#prefix = prefix;
    this.#onSubmit = onSubmit;
    /** @type {HTMLTextAreaElement} */
    this.input = html("textarea", {
      rows: 1,
      placeholder,
      spellcheck: "false",
      autocapitalize: "off",
      role: "combobox",
      "aria-label": label,
      input: () => this.#onTyped(),
      keydown: (event) => this.#onKey(event),
      focus: () => (learning ??= call("learn").catch(() => (learning = undefined))),
      blur: () => this.#suggestions.close(),
      click: () => this.#suggestions.close(),
    });
    this.#suggestions.serve(this.input);
    this.#window = html("div", "query-text", html("div", "layers", this.#copy, this.input));
    this.element = html("div", "query-box", this.#window, this.#suggestions.element, this.#mistake);
  }

  /** @param {string} text */
  async setText(text) {
    const earlier = this.input.value;
    if (text !== earlier) [this.input.value, this.#tokens] = [text, []];
    this.#show(null);
    if (text !== earlier) this.#scrollToChange(earlier, text);
    this.#show((await this.#check()).problem);
  }

  /**
   * A long query is higher than its box, and what a click has done to it is not to be hidden.
   * @param {string} earlier
   * @param {string} text
   */
  #scrollToChange(earlier, text) {
    this.#window.scrollTop = 0;
    const shorter = Math.min(earlier.length, text.length);
    let [before, behind] = [0, 0];
    while (before < shorter && text[before] === earlier[before]) before++;
    while (before + behind < shorter && text.at(-1 - behind) === earlier.at(-1 - behind)) behind++;
    // Another query is read from its start.
    if (before + behind <= shorter / 2) return;
    const change = this.#boxOf(text.length - behind - 1);
    if (change) this.#window.scrollTop = change.bottom + LINE_MARGIN - this.#window.getBoundingClientRect().bottom;
  }

  /** Hands the text on, unless it has a mistake. Tells whether it has done so. */
  async submit() {
    this.#suggestions.close();
    const { problem } = await this.#check();
    this.#show(problem);
    if (!problem) {
      await this.#onSubmit(this.input.value.trim());
      return true;
    }
    const start = Math.max(0, (problem.place?.[0] ?? 0) - this.#prefix.length);
    this.input.focus();
    this.input.setSelectionRange(start, start);
    return false;
  }

  async #check() {
    clearTimeout(this.#timer);
    const { value, selectionEnd } = this.input;
    const typed = { before: this.#prefix + value.slice(0, selectionEnd), after: value.slice(selectionEnd) };
    const checked = await call("check", typed, { signal: this.#checking.start() });
    this.#tokens = checked.tokens;
    this.#word = checked.word.map((at) => at - this.#prefix.length);
    this.#paint();
    return checked;
  }

  /** @param {boolean} [isAsked] True if the user wants suggestions although no word is begun. */
  async #onTyped(isAsked = false) {
    this.#show(null);
    const { completions, problem } = await this.#check();
    const typed = this.input.value.slice(this.#word[0], this.input.selectionEnd);
    const isObvious = completions[0]?.class === "text" || /\|\s*$/.test(this.input.value.slice(0, this.#word[0]));
    const isComplete = completions.length === 1 && completions[0].text === typed;
    const isWanted = (typed || isObvious || isAsked) && !isComplete && document.activeElement === this.input;
    this.#suggestions.open(isWanted ? completions : [], this.#leftOf(this.#word[0]));
    // A query that only lacks its end is not wrong yet.
    const isUnfinished = (problem?.place?.[1] ?? 0) >= this.#prefix.length + this.input.value.trimEnd().length;
    if (!this.#suggestions.isOpen && !isUnfinished) this.#timer = setTimeout(() => this.#show(problem), PAUSE);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key === " " && event.ctrlKey) return this.#onTyped(true);
    if (event.shiftKey) return;
    const leave = () => (this.input.blur(), this.#onLeave());
    onKey(event, { Enter: () => this.submit(), Escape: leave, ...this.#suggestions.keys() });
  }

  /** @param {Completion} completion */
  #accept({ text, class: kind }) {
    const [start, end] = this.#word;
    const isFollowed = /\s/.test(this.input.value[end] ?? "");
    this.input.setSelectionRange(start, end);
    // Unlike setting the value, this can be undone.
    document.execCommand("insertText", false, kind === "keyword" && !isFollowed ? `${text} ` : text);
    if (kind === "keyword") return;
    this.#checking.stop();
    this.#suggestions.close();
    return this.#check();
  }

  /** @param {ProblemDetails | null} problem */
  #show(problem) {
    this.#problem = problem;
    this.#paint();
    this.#mistake.hidden = !problem;
    this.input.setAttribute("aria-invalid", String(Boolean(problem)));
    if (!problem) return;
    this.#suggestions.close();
    fill(this.#mistake, html("strong", {}, sentence(problem.message)), problem.hint && sentence(problem.hint));
    const caret = this.#leftOf((problem.place?.[0] ?? 0) - this.#prefix.length);
    const left = clamp(caret - 16, 0, this.element.offsetWidth - this.#mistake.offsetWidth);
    styled(this.#mistake, { left: `${left}px`, "--caret": `${caret - left}px` });
  }

  #paint() {
    // The space keeps a last empty line, and can be underlined where something is missing.
    const text = `${this.input.value} `;
    const [wrongStart, wrongEnd] = (this.#problem?.place ?? [-2, -2]).map((at) => at - this.#prefix.length);
    const wrong = [wrongStart, Math.max(wrongEnd, wrongStart + 1)];
    let start = -this.#prefix.length;
    const pieces = [...this.#tokens, /** @type {const} */ (["plain", text.length])].flatMap(([kind, length]) => {
      const cuts = [start, ...wrong.map((at) => clamp(at, start, start + length)), (start += length)];
      const parts = [0, 1, 2].map((part) => text.slice(Math.max(0, cuts[part]), Math.max(0, cuts[part + 1])));
      return parts.map((part, index) => part && html("span", `token-${kind}${index === 1 ? " wrong" : ""}`, part));
    });
    fill(this.#copy, pieces);
  }

  /**
   * How far from the box's left edge a character stands.
   * @param {number} index
   */
  #leftOf(index) {
    const box = this.#boxOf(index);
    return box ? box.left - this.element.getBoundingClientRect().left : 0;
  }

  /** @param {number} index That of a character. */
  #boxOf(index) {
    let rest = Math.max(0, index);
    for (const { firstChild: text } of this.#copy.children) {
      if (!(text instanceof Text)) continue;
      if (rest < text.length) {
        const range = new Range();
        range.setStart(text, rest);
        range.setEnd(text, rest + 1);
        return range.getBoundingClientRect();
      }
      rest -= text.length;
    }
    return undefined;
  }
}
