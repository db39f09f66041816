// The events over time, by level. Dragging, or Shift with the arrow keys, chooses a range.

/** @import { Histogram } from "../types.js" */
import { clamp, html, onKey, styled } from "../base/dom.js";
import { changeRows } from "../base/edits.js";
import { LEVELS, grouped, lengthOfTime, timeParts } from "../base/format.js";
import { button } from "../parts/controls.js";
import { hideTooltip, showTooltip } from "../parts/tooltip.js";
import { amountAxis, labeller, legendEntry, timeAxis } from "./axis.js";

/** From the bottom of a bar up: the worst lies on the axis, where it is easiest to see. */
const ORDER = [1, 2, 3, 4, 5, 0];

/**
 * @param {Histogram} histogram
 * @param {number} level
 */
function entryOf({ bars, repeats_events }, level) {
  if (level) return legendEntry(`--${LEVELS[level]}`, LEVELS[level]);
  const isAlone = bars.every((counts) => sum(counts) === counts[0]);
  return legendEntry("--other", !isAlone ? "other or no level" : repeats_events ? "rows" : "events");
}

/** @param {number[]} counts */
function sum(counts) {
  return counts.reduce((total, count) => total + count, 0);
}

/**
 * @param {Histogram} histogram
 * @param {number} width In pixels.
 * @param {boolean} isAboveGroups
 */
export function drawHistogram(histogram, width, isAboveGroups) {
  const { bars, times, seconds, has_range, repeats_events } = histogram;
  const top = Math.max(1, ...bars.map(sum));
  /** @type {(counts: number[], level: number) => HTMLElement} */
  const part = (counts, level) =>
    styled(html("i"), {
      height: `${(100 * counts[level]) / top}%`,
      "--colour": `var(--${level ? LEVELS[level] : "other"})`,
    });
  const columns = bars.map((counts) =>
    html(
      "div",
      {},
      ORDER.filter((level) => counts[level]).map((level) => part(counts, level)),
    ),
  );
  const label = "Events over time. Arrow keys move, with Shift they choose a range, and Enter keeps it.";
  const plot = html("div", { class: "plot bars", tabindex: 0, role: "application", "aria-label": label }, columns);
  makeChoosable(plot, histogram);

  const levels = ORDER.filter((level) => bars.some((counts) => counts[level]));
  const caption = html(
    "figcaption",
    {},
    levels.map((level) => entryOf(histogram, level)),
    html(
      "span",
      "faint pushed",
      isAboveGroups && `${repeats_events ? "Rows" : "Events"} before the grouping · `,
      `${lengthOfTime(seconds)} a bar · ${timeParts(times[0]).zone}`,
      html("span", "wide-only", " · drag to zoom in"),
    ),
    has_range && button("close", "All times", () => changeRows("times", { edges: null }), "small"),
  );
  const axis = timeAxis(
    times.map((text, index) => ({ text, share: index / bars.length })),
    width,
  );
  return html("figure", "timeline histogram", caption, amountAxis(top, 0), plot, axis);
}

/**
 * @param {HTMLElement} plot
 * @param {Histogram} histogram
 */
function makeChoosable(plot, histogram) {
  const { bars, times, edges } = histogram;
  const [band, label] = [plot.appendChild(html("span", { class: "band", hidden: true })), labeller(times)];
  let [anchor, cursor, isDragging] = [-1, -1, false];
  const range = () => [Math.min(anchor, cursor), Math.max(anchor, cursor) + 1];
  /** @type {(index: number, keepsAnchor: boolean) => void} */
  const moveTo = (index, keepsAnchor) => {
    cursor = clamp(index, 0, bars.length - 1);
    if (!keepsAnchor || anchor < 0) anchor = cursor;
    const [first, end] = range();
    styled(band, { left: `${(100 * first) / bars.length}%`, width: `${(100 * (end - first)) / bars.length}%` }).hidden =
      false;
    const counts = ORDER.map((level) => [level, sum(bars.slice(first, end).map((own) => own[level]))]).filter(
      ([, count]) => count,
    );
    const box = plot.getBoundingClientRect();
    showTooltip(
      { x: box.left + (box.width * (cursor + 1)) / bars.length, y: box.bottom + 8 },
      `${label(times[first])} – ${label(times[end])}`,
      counts.map(([level, count]) => [entryOf(histogram, level), grouped(count)]),
    );
  };
  const leave = () => {
    [band.hidden, isDragging] = [true, false];
    hideTooltip();
  };
  const keep = () => (leave(), anchor >= 0 && changeRows("times", { edges: range().map((index) => edges[index]) }));
  const barAt = (/** @type {PointerEvent} */ { clientX }) =>
    Math.floor(((clientX - plot.getBoundingClientRect().left) / plot.offsetWidth) * bars.length);

  plot.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    plot.setPointerCapture(event.pointerId);
    isDragging = true;
    moveTo(barAt(event), false);
  });
  plot.addEventListener("pointermove", (event) => moveTo(barAt(event), isDragging));
  plot.addEventListener("pointerup", () => isDragging && keep());
  for (const name of ["pointerleave", "pointercancel", "blur"]) plot.addEventListener(name, leave);
  plot.addEventListener("keydown", (event) => {
    const to = (/** @type {number} */ index) => () => moveTo(index, event.shiftKey);
    onKey(event, {
      ArrowLeft: to(cursor - 1),
      ArrowRight: to(cursor + 1),
      Home: to(0),
      End: to(Infinity),
      Enter: keep,
      Escape: leave,
    });
  });
}
