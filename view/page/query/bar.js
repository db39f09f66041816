// The query of the events and of the flame graph, with the buttons that go with it.

/** @import { Shown } from "../types.js" */
import { html } from "../base/dom.js";
import { currentRoute, goToQuery } from "../base/route.js";
import { button } from "../parts/controls.js";
import { QueryBox } from "./box.js";
import { sharingButtons } from "./sharing.js";

export class QueryBar {
  /** @type {string | undefined} */
  #shown;

  /** @param {{onRunAgain: () => unknown, onLeave: () => unknown}} listeners */
  constructor({ onRunAgain, onLeave }) {
    const placeholder = 'All events. Try  level <= warning  or  any contains "text"';
    this.box = new QueryBox({ label: "Query", placeholder, onLeave }, (query) =>
      query === currentRoute().q ? onRunAgain() : goToQuery(query),
    );
    this.element = html(
      "div",
      { class: "query-bar", role: "search" },
      this.box.element,
      button(null, "Run", () => this.box.submit(), "primary"),
      sharingButtons(() => this.#toShare()),
    );
  }

  /**
   * What has only been typed is run first, so that the box, the screen and what is shared agree.
   * @returns {Promise<Shown | undefined>}
   */
  async #toShare() {
    const isRun = () => this.box.input.value.trim() === currentRoute().q.trim();
    if (!isRun() && !(await this.box.submit())) return undefined;
    const { view, q } = currentRoute();
    return { of: view === "flame" ? "stacks" : "rows", query: q };
  }

  /**
   * What the user is typing stays, unless the query has changed.
   * @param {string} query
   */
  async show(query) {
    if (query === this.#shown) return;
    this.#shown = query;
    await this.box.setText(query);
  }
}
