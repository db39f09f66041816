// Small pieces that all screens use.

/** @import { Message } from "../types.js" */
/** @import { Child } from "../base/dom.js" */
/** @import { IconName } from "../base/icons.js" */
import { html, styled } from "../base/dom.js";
import { LEVELS } from "../base/format.js";
import { icon } from "../base/icons.js";

/**
 * @param {IconName | null} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} click
 * @param {string} [look] Further classes.
 */
export function button(name, label, click, look = "") {
  const attributes = { type: "button", class: `button ${look}`, "aria-label": label, click };
  return html("button", attributes, name && icon(name), html("span", "label", label));
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} click
 */
export function iconButton(name, label, click) {
  return html("button", { type: "button", class: "icon-button", title: label, "aria-label": label, click }, icon(name));
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {string} href
 */
export function linkButton(name, label, href) {
  return html("a", { class: "button small", href }, icon(name), label);
}

/**
 * @param {string} label
 * @param {(text: string) => unknown} onInput
 */
export function searchBox(label, onInput) {
  const input = html("input", { type: "search", placeholder: label, "aria-label": label, spellcheck: "false" });
  input.addEventListener("input", () => onInput(input.value));
  return { input, element: html("label", "search-box", icon("search"), input) };
}

/** @param {number} share From 0 to 1. */
export function bar(share) {
  return styled(html("span", share > 0 ? "bar" : "bar empty"), { "--share": share });
}

/** @param {number} level */
export function levelBadge(level) {
  return html("span", `level level-${LEVELS[level] ?? "other"}`, LEVELS[level] ?? String(level));
}

/**
 * What the server puts between backticks is set as code. One within a word, as in .NET's names, stays.
 * @param {string} text
 */
export function sentence(text) {
  const parts = text.replace(/^(?![^ ]*[./\\:])./, (first) => first.toUpperCase()).split(/(?<![^\s(])`([^`]*)`/);
  return html(
    "span",
    "sentence",
    parts.map((part, index) => (index % 2 ? html("code", {}, part) : part)),
  );
}

/** @param {Message[]} messages */
export function messageList(messages) {
  const item = (/** @type {Message} */ { weight, text }) => html("li", weight, icon(weight), sentence(text));
  return messages.length > 0 && html("ul", "messages", messages.map(item));
}

/**
 * The notes under a result: the first, and the others at a click.
 * @param {Message[]} messages
 */
export function closingNotes(messages) {
  const [first, ...others] = messages;
  if (!first) return null;
  const more = others.length > 0 && html("span", "more", `${others.length} more`);
  const summary = html("summary", first.weight, icon(first.weight), sentence(first.text), more);
  return html("details", "closing-notes", summary, messageList(others));
}

/**
 * What stands in place of a result.
 * @param {IconName} name
 * @param {string} title
 * @param {Child[]} children
 */
export function emptyState(name, title, ...children) {
  return html("div", "empty-state", icon(name), html("h2", {}, title), children);
}

/**
 * @param {[string, Child][]} entries Those without a value are left out.
 */
export function facts(entries) {
  const known = entries.filter(([, value]) => value);
  return html(
    "dl",
    "facts",
    known.flatMap(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]),
  );
}
