// A menu at a place on the screen, for mouse and keyboard.

/** @import { IconName } from "../base/icons.js" */
import { clamp, html, onKey, styled } from "../base/dom.js";
import { icon } from "../base/icons.js";

/** @typedef {{label: string, icon: IconName, key?: string, run: () => unknown}} MenuItem */

const MARGIN = 8;

/**
 * What the key of each item does.
 * @param {MenuItem[]} items
 */
export function byKey(items) {
  return Object.fromEntries(items.map(({ key = "", run }) => [key, run]));
}

/**
 * @param {Element | MouseEvent} anchor
 * @param {MenuItem[][]} groups
 */
export function openMenu(anchor, groups) {
  const opener = document.activeElement;
  const close = () => {
    if (opener instanceof HTMLElement) opener.focus();
    menu.hidePopover();
  };
  /** @type {(item: MenuItem) => MenuItem} */
  const closing = (item) => ({ ...item, run: () => (close(), item.run()) });
  const items = groups.filter((group) => group.length > 0).map((group) => group.map(closing));
  /** @type {(item: MenuItem) => HTMLElement} */
  const entry = ({ label, icon: name, key, run }) =>
    html("button", { role: "menuitem", click: run }, icon(name), html("span", {}, label), key && html("kbd", {}, key));
  const sections = items.map((group) => html("div", { role: "group" }, group.map(entry)));
  const menu = html("div", { class: "menu", role: "menu", popover: "manual" }, sections);

  const entries = [...menu.querySelectorAll("button")];
  const step = (/** @type {number} */ by) => () =>
    entries.at((entries.findIndex((it) => it === document.activeElement) + by) % entries.length)?.focus();
  menu.addEventListener("keydown", (event) => {
    const own = { ...byKey(items.flat()), Enter: undefined };
    onKey(event, { ...own, ArrowDown: step(1), ArrowUp: step(-1), Escape: close, Tab: close });
  });
  // The browser's own way to dismiss it would take the release of the right button for a click beside it.
  menu.addEventListener("focusout", (event) => {
    if (!menu.contains(/** @type {Node | null} */ (event.relatedTarget))) setTimeout(() => menu.remove());
  });
  menu.addEventListener("mousedown", (event) => event.preventDefault());
  document.body.append(menu);
  menu.showPopover();

  const box = anchor instanceof Element ? anchor.getBoundingClientRect() : new DOMRect(anchor.clientX, anchor.clientY);
  const fitsBelow = box.bottom + menu.offsetHeight + MARGIN < innerHeight;
  styled(menu, {
    left: `${clamp(box.left, MARGIN, innerWidth - menu.offsetWidth - MARGIN)}px`,
    top: `${Math.max(MARGIN, fitsBelow ? box.bottom + 2 : box.top - menu.offsetHeight - 2)}px`,
  });
  entries[0].focus();
}
