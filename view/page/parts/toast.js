// Short messages that go away by themselves.

import { html } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { sentence } from "./controls.js";

/**
 * @param {string} text
 * @param {"note" | "fault"} [weight]
 */
export function toast(text, weight = "note") {
  document.querySelector(".toast")?.remove();
  const element = html(
    "div",
    { class: `toast ${weight}`, role: "status", popover: "manual" },
    icon(weight),
    sentence(text),
  );
  document.body.append(element);
  element.showPopover();
  setTimeout(() => element.remove(), weight === "fault" ? 8000 : 2000);
}

/** @param {string} text */
export async function copy(text) {
  await navigator.clipboard.writeText(text);
  toast("Copied");
}
