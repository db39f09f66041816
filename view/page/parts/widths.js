// How wide the columns of a table are. The style sheet has what depends on the table's own width.

import { styled } from "../base/dom.js";

const canvas = new OffscreenCanvas(1, 1).getContext("2d");
/** @type {{text: string, code: string} | undefined} */
let fonts;
/** @type {"text" | "code" | undefined} */
let chosenFont;

/**
 * In pixels, as a cell sets it.
 * @param {string} text
 * @param {"text" | "code"} [font]
 */
export function widthOf(text, font = "text") {
  if (!canvas) return text.length * 8;
  if (!fonts) {
    const style = getComputedStyle(document.body);
    fonts = { text: `13px ${style.fontFamily}`, code: `12px ${style.getPropertyValue("--mono")}` };
  }
  if (font !== chosenFont) canvas.font = fonts[(chosenFont = font)];
  // The table's digits are all as wide as a zero.
  return Math.ceil(canvas.measureText(text.replace(/\d/g, "0")).width * 1.03) + 2;
}

/** @typedef {{least: string, most: string}} Track Each is a length of CSS. */

/**
 * @param {number | string} content The width that shows all of a column, without its padding. A number is in pixels.
 * @param {string} [sure] It gets more than this only where the table has room to spare.
 * @returns {Track}
 */
export function track(content, sure) {
  const most = `calc(${typeof content === "number" ? `${content}px` : content} + 2 * var(--cell-padding))`;
  return { least: sure ? `min(${most}, ${sure})` : most, most };
}

/**
 * @param {HTMLElement} table
 * @param {Track[]} tracks
 */
export function setTracks(table, tracks) {
  styled(table, {
    "--columns": tracks.map(({ least, most }) => `minmax(${least}, ${most})`).join(" "),
    "--width": `calc(${tracks.map(({ least }) => least).join(" + ")})`,
  });
}
