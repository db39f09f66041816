// The query of the events and of the flame graph, with the buttons that go with it.

import { html } from "../base/dom.js";
import { currentRoute, goToQuery } from "../base/route.js";
import { button } from "../parts/controls.js";
import { QueryBox } from "./box.js";
import { openCommand, openSave } from "./sharing.js";

export class QueryBar {
  /** @type {string | undefined} */
  #shown;

  /** @param {(isSame: boolean) => void} onRun Called after the user has run a query, or the same one again. */
  constructor(onRun) {
    const placeholder = 'All events. Try  level <= warning  or  any contains "text"';
    this.box = new QueryBox({ label: "Query", placeholder }, (query) => {
      const isSame = query === currentRoute().q;
      if (!isSame) goToQuery(query);
      onRun(isSame);
    });
    this.element = html(
      "div",
      { class: "query-bar", role: "search" },
      this.box.element,
      button(null, "Run", () => this.box.submit(), "primary"),
      button("terminal", "Copy as command", () => openCommand(currentRoute().q), "shrinks"),
      button("save", "Save", () => openSave(currentRoute().q), "shrinks"),
    );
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
