// The fields of an event as a list, each with what a click can do with it.

/** @import { Field } from "../types.js" */
import { html } from "../base/dom.js";
import { changeColumns, valueActions } from "../base/edits.js";
import { fullTime } from "../base/format.js";
import { iconButton } from "../parts/controls.js";
import { openMenu } from "../parts/menu.js";

/** A struct or list of so many parts, or fewer, starts unfolded. */
const FEW_PARTS = 6;

/**
 * @param {string} event
 * @param {Field} field
 * @returns {HTMLElement}
 */
export function fieldRow(event, field) {
  const { name, expression, type, description, parts } = field;
  const add = () => changeColumns("add_columns", { columns: expression });
  const open = (/** @type {MouseEvent} */ click) => {
    click.preventDefault();
    openMenu(click.type === "click" ? menu : click, [
      valueActions({ event, expression }),
      [{ label: "Add as a column", icon: "plus", run: add }],
    ]);
  };
  const menu = iconButton("more", `What to do with ${name}`, open);
  const children = [
    html("span", { class: "field-name", title: description ?? name }, name, type && html("span", "type", type)),
    valueOf(field),
    menu,
  ];
  if (parts.length === 0) return html("div", { class: "field", contextmenu: open }, children);
  const summary = html("summary", { class: "field", contextmenu: open }, children);
  return html(
    "details",
    { class: "struct", open: parts.length <= FEW_PARTS },
    summary,
    parts.map((part) => fieldRow(event, part)),
  );
}

/** @param {Field} field */
function valueOf({ style, text, number }) {
  if (text === null) return html("span", "value null", "–");
  const shown = style === "time" ? fullTime(text) : style === "duration" ? `${text} s` : text;
  return html(
    "span",
    `value ${style}`,
    shown || html("span", "faint", "empty"),
    number && html("span", "faint code", ` ${number}`),
  );
}
