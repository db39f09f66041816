// The place above the table, for the histogram or the chart. Its height is set before the rows come, so they never jump.

/** @import { Chart, Histogram } from "../types.js" */
/** @import { Result } from "./result.js" */
import { Latest, call } from "../base/api.js";
import { fill, html } from "../base/dom.js";
import { drawChart } from "./chart.js";
import { drawHistogram } from "./histogram.js";

const PIXELS_PER_BAR = 6;

export class Timeline {
  element = html("div", "timeline-place");
  #drawing = new Latest();

  /** True while the picture of the latest query is still to come. */
  get isStale() {
    return this.element.matches(".stale");
  }

  /** @param {boolean} [isTall] Whether the next picture is a chart, once that is known. */
  expect(isTall) {
    this.#drawing.stop();
    this.element.classList.add("stale");
    this.element.classList.remove("dropped");
    if (isTall !== undefined) this.element.classList.toggle("tall", isTall);
  }

  /** That of an earlier query must not stay above rows that get none of their own. */
  drop() {
    this.#drawing.stop();
    fill(this.element).classList.remove("stale");
    this.element.classList.add("dropped");
  }

  /**
   * @param {Result} result
   * @param {string} query
   * @param {number} [column] The one to draw, if the groups are by time.
   */
  async draw(result, query, column) {
    const signal = this.#drawing.start();
    const width = () => this.element.offsetWidth || innerWidth;
    /** @type {Chart | null | false} */
    let chart;
    /** @type {Histogram | null | false} */
    let histogram;
    try {
      chart = !result.hasEvents && (await call("chart", { result: result.number, column }, { signal }));
      const request = { query, bars: Math.round(width() / PIXELS_PER_BAR) };
      histogram = !chart && (await call("histogram", request, { signal }));
    } catch (error) {
      if (!signal.aborted) this.drop();
      throw error;
    }
    // An empty one is of use only for the way back to all times.
    if (result.status.rows === 0 && !(histogram && histogram.has_range)) return this.drop();
    const picture = () => {
      if (chart) return drawChart(chart, result, width(), (other) => this.draw(result, query, other));
      if (histogram) return drawHistogram(histogram, width(), !result.hasEvents);
      return html("p", "faint", "These events have no times.");
    };
    fill(this.element, picture()).classList.remove("stale");
    // How many labels there is room for depends on the width.
    let drawnWidth = width();
    const observer = new ResizeObserver(() => {
      if (drawnWidth !== (drawnWidth = width()))
        requestAnimationFrame(() => signal.aborted || fill(this.element, picture()));
    });
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }
}
