// Groups over time: bars for one series, and lines for several.

/** @import { Chart, Point } from "../types.js" */
/** @import { Result } from "./result.js" */
import { html, styled, svg } from "../base/dom.js";
import { changeRows } from "../base/edits.js";
import { grouped } from "../base/format.js";
import { hideTooltip, showTooltip } from "../parts/tooltip.js";
import { amountAxis, labeller, legendEntry, timeAxis } from "./axis.js";

/** Points that are so many places apart have a time without a group between them. Days can differ in length. */
const GAP = 1.5;

/**
 * @param {Chart} chart
 * @param {Result} result
 * @param {number} width In pixels.
 * @param {(column: number) => unknown} onColumn Called when the user wants the amounts of another column.
 */
export function drawChart(chart, result, width, onColumn) {
  const { column, columns, times, series, more_series, has_zero_in_gaps } = chart;
  const amounts = series.flatMap(({ points }) => points.map(({ amount }) => amount));
  const [top, bottom] = [Math.max, Math.min].map((end) => amounts.reduce((one, other) => end(one, other), 0));
  const places = times[times.length - 1].place + 1;
  const x = (/** @type {number} */ place) => (100 * place) / places;
  const y = (/** @type {number} */ amount) => (100 * (top - amount)) / (top - bottom || 1);

  /** @type {(points: Point[]) => string} */
  const asBars = (points) =>
    points.map(({ place, amount }) => `M${x(place + 0.08)} ${y(0)}V${y(amount)}H${x(place + 0.92)}V${y(0)}z`).join("");
  // A line does not bridge a time without a group, unless it is known to have 0 there.
  /** @type {(points: Point[]) => string} */
  const asLine = (points) =>
    (has_zero_in_gaps ? withZeros(points, places) : points)
      .map(
        ({ place, amount }, index) =>
          `${index > 0 && (has_zero_in_gaps || place - points[index - 1].place < GAP) ? "L" : "M"}${x(place + 0.5)} ${y(amount)}h0`,
      )
      .join("");
  /** @type {(points: Point[]) => string} */
  const asDots = (points) =>
    places > 200 ? "" : points.map(({ place, amount }) => `M${x(place + 0.5)} ${y(amount)}h0`).join("");
  const shapes = series.map(({ points }, index) => {
    const paths = series.length === 1 ? { filled: asBars } : { line: asLine, dots: asDots };
    const group = svg(
      "g",
      {},
      Object.entries(paths).map(([look, path]) => svg("path", { class: look, d: path(points) })),
    );
    return styled(group, { "--colour": `var(--series-${index})` });
  });
  const band = html("span", { class: "band", hidden: true });
  const plot = html(
    "div",
    "plot",
    svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, shapes.reverse()),
    band,
  );

  const [label, name] = [labeller(times.map(({ text }) => text)), result.columns[column]?.name ?? ""];
  const entry = (/** @type {number} */ index) =>
    legendEntry(`--series-${index}`, series[index].label || (series.length > 1 ? "–" : name));
  /** @type {Point | undefined} */
  let pointed;
  plot.addEventListener("pointermove", (event) => {
    const box = plot.getBoundingClientRect();
    const time = nearest(times, ({ place }) => place + 0.5 - ((event.clientX - box.left) / box.width) * places);
    const found = series.flatMap(({ points }, index) =>
      points.filter(({ place }) => place === time.place).map((point) => ({ point, index })),
    );
    pointed = nearest(found, ({ point }) => y(point.amount) - (100 * (event.clientY - box.top)) / box.height)?.point;
    styled(band, { left: `${x(time.place)}%`, width: `${x(1)}%` }).hidden = false;
    showTooltip(
      event,
      label(time.text),
      found.map(({ point, index }) => [entry(index), grouped(Number(point.amount.toPrecision(12)))]),
    );
  });
  plot.addEventListener("pointerleave", () => ((band.hidden = true), hideTooltip()));
  plot.addEventListener(
    "click",
    () => pointed && changeRows("within_group", { result: result.number, row: pointed.row }),
  );

  const options = columns.map((own) =>
    html("option", { value: own, selected: own === column }, result.columns[own]?.name),
  );
  const chooser = html(
    "select",
    { "aria-label": "Column to draw", change: (event) => onColumn(Number(event.target.value)) },
    options,
  );
  const caption = html(
    "figcaption",
    {},
    series.map((_, index) => entry(index)),
    html("span", "faint pushed", more_series > 0 && `${grouped(more_series)} smaller series are only in the table`),
    columns.length > 1 && chooser,
  );
  const axis = timeAxis(
    times.map(({ place, text }) => ({ text, share: (place + (series.length > 1 ? 0.5 : 0)) / places })),
    width,
  );
  return html("figure", "timeline chart", caption, amountAxis(top, bottom), plot, axis);
}

/**
 * With a 0 at each end of each stretch that has no points.
 * @param {Point[]} points
 * @param {number} places
 */
function withZeros(points, places) {
  /** @type {(before: number, after: number) => {place: number, amount: number}[]} */
  const between = (before, after) =>
    after - before < GAP ? [] : [before + 1, after - 1].map((place) => ({ place, amount: 0 }));
  return [
    ...between(-1, points[0].place),
    ...points.flatMap((point, index) => [point, ...between(point.place, points[index + 1]?.place ?? places)]),
  ];
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} distance
 */
function nearest(items, distance) {
  return items.reduce((best, item) => (Math.abs(distance(item)) < Math.abs(distance(best)) ? item : best), items[0]);
}
