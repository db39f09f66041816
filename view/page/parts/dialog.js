// A window in front of the page.

/** @import { Child } from "../base/dom.js" */
import { html } from "../base/dom.js";
import { iconButton } from "./controls.js";

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function openDialog(title, ...children) {
  const dialog = html("dialog", { "aria-label": title });
  const header = html(
    "header",
    {},
    html("h2", {}, title),
    iconButton("close", "Close", () => dialog.close()),
  );
  dialog.append(html("div", "sheet", header, children));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
