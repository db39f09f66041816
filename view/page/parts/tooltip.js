// The one note that follows the pointer over a chart.

/** @import { Child } from "../base/dom.js" */
import { clamp, fill, html, styled } from "../base/dom.js";

const GAP = 14;
const element = html("div", { class: "tooltip", role: "status", hidden: true });

/**
 * @param {{x: number, y: number}} point
 * @param {string} title
 * @param {[Child, string][]} lines Each a label and a figure.
 */
export function showTooltip({ x, y }, title, lines) {
  const line = (/** @type {[Child, string]} */ [label, figure]) => html("div", "line", html("span", {}, label), figure);
  document.body.append(fill(element, html("strong", {}, title), lines.map(line)));
  element.hidden = false;
  const fitsBelow = y + GAP + element.offsetHeight < innerHeight;
  styled(element, {
    left: `${clamp(x + GAP, 0, innerWidth - element.offsetWidth - GAP)}px`,
    top: `${fitsBelow ? y + GAP : y - GAP - element.offsetHeight}px`,
  });
}

export function hideTooltip() {
  element.hidden = true;
}
