// The tree of processes, and one of them in full.

/** @import { ProcessNode } from "../types.js" */
/** @import { TreeColumn } from "./columns.js" */
/** @import { Route } from "../base/route.js" */
import { fill, html, onKey, styled } from "../base/dom.js";
import { counted, exactSeconds } from "../base/format.js";
import { icon } from "../base/icons.js";
import { currentRoute, go, linkTo, linkToEvents } from "../base/route.js";
import { closingNotes, emptyState, facts, iconButton, linkButton, messageList, searchBox } from "../parts/controls.js";
import { loadInto } from "../parts/loading.js";
import { Scroller } from "../parts/scroller.js";
import { setTracks } from "../parts/widths.js";
import { sharingButtons } from "../query/sharing.js";
import { MOST_LEVELS, branchTrack, cell, columnsOf } from "./columns.js";
import { processFacts, processTitle } from "./facts.js";
import { Tree } from "./tree.js";

export class ProcessScreen {
  #main = html("section", "result");
  #panel = html("aside", { class: "panel", "aria-label": "Process", hidden: true });
  #count = html("span", { class: "count", role: "status" });
  #header = html("div", { class: "row headings", role: "row" });
  #scroller = new Scroller(this.#header, (index) => this.#drawRow(this.#tree.shown[index]));
  #tree = new Tree([]);
  /** @type {TreeColumn[]} */
  #columns = [];
  /** @type {Promise<void> | undefined} */
  #loaded;
  element = html("div", "screen split processes", this.#main, this.#panel);

  /** @param {Route} route */
  async show({ process }) {
    await (this.#loaded ??= this.#load());
    const chosen = this.#tree.find(process);
    this.#panel.hidden = !chosen;
    if (chosen) this.#describe(chosen);
    this.#update();
    if (chosen && this.#tree.shown.includes(chosen)) this.#scroller.reveal(this.#tree.shown.indexOf(chosen));
    if (document.activeElement === document.body) this.#scroller.element.focus();
  }

  escape() {
    go({ process: "" }, "replace");
  }

  async #load() {
    const { processes, shared_path, messages } = await loadInto(this.#main, "processes", {});
    if (processes.length === 0) {
      return void fill(this.#main, emptyState("tree", "No processes", messageList(messages)));
    }
    const tree = (this.#tree = new Tree(processes));
    this.#columns = columnsOf(tree, shared_path);
    fill(
      this.#header,
      [{ name: "process", look: "" }, ...this.#columns].map(({ name, look }) =>
        html("div", { class: `cell ${look === "number" ? look : ""}`, role: "columnheader" }, name),
      ),
    );
    const list = this.#scroller.element;
    setTracks(list, [branchTrack(tree), ...this.#columns.map(({ track }) => track)]);
    list.setAttribute("role", "treegrid");
    list.setAttribute("aria-label", "Processes");
    list.addEventListener("keydown", (event) => this.#onKey(event));
    const sharing = sharingButtons(async () => ({ of: "processes", query: "" }), "small");
    const search = searchBox("Find a process", (text) => (tree.search(text), this.#update()));
    fill(
      this.#main,
      html("div", "toolbar", this.#count, search.element, sharing),
      html("div", "table-place", list),
      closingNotes(messages),
    );
  }

  #update() {
    const { all, found, shown } = this.#tree;
    this.#count.textContent = `${found ? `${found.size} of ` : ""}${counted(all.length, "process", "processes")}`;
    this.#scroller.refresh(shown.length);
  }

  /** @param {ProcessNode} node */
  #drawRow(node) {
    const tree = this.#tree;
    const fold = (/** @type {MouseEvent} */ event) => (event.stopPropagation(), this.#fold(node, !tree.isFolded(node)));
    const twisty = html("span", { class: "twisty", click: fold }, tree.hasChildren(node) && icon("expand"));
    const attributes = {
      class: `row ${tree.found?.has(node) === false ? "passed-over" : ""}`,
      role: "row",
      "aria-level": node.depth + 1,
      "aria-expanded": tree.hasChildren(node) && String(!tree.isFolded(node)),
      "aria-selected": String(node.key === currentRoute().process),
      click: () => go({ process: node.key ?? "" }, "replace"),
    };
    return html(
      "div",
      attributes,
      styled(cell("branch", node.name, twisty, node.name ?? "–"), { "--depth": Math.min(node.depth, MOST_LEVELS) }),
      this.#columns.map(({ draw }) => draw(node)),
    );
  }

  /**
   * @param {ProcessNode} node
   * @param {boolean} isFolded
   */
  #fold(node, isFolded) {
    this.#tree.fold(node, isFolded);
    this.#update();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { shown } = this.#tree;
    const index = shown.findIndex(({ key }) => key === currentRoute().process);
    const node = shown[index];
    onKey(event, {
      ...this.#scroller.movements(index, (row) => go({ process: shown[row].key ?? "" }, "replace")),
      ArrowLeft: node && (() => this.#fold(node, true)),
      ArrowRight: node && (() => this.#fold(node, false)),
      Enter: node && (() => location.assign(linkToEvents(node.query ?? ""))),
    });
  }

  /** @param {ProcessNode} node */
  #describe(node) {
    const parent = node.parent_id && html("span", {}, processTitle({ ...node, name: node.parent, id: node.parent_id }));
    const leads = node.query && [
      linkButton("list", "Its events", linkToEvents(node.query)),
      linkButton("flame", "Its stacks", linkTo({ view: "flame", q: node.query })),
    ];
    const all = facts([
      ...processFacts(node),
      ["Lifetime", node.lifetime && exactSeconds(node.lifetime)],
      ["Started by", parent],
      ["Session", node.session],
      ["Host", node.host],
      ["Trace", node.file],
    ]);
    const header = html(
      "header",
      {},
      html("h2", { title: node.name }, processTitle(node)),
      iconButton("close", "Close", () => this.escape()),
    );
    fill(this.#panel, header, html("nav", "leads", leads), html("div", "panel-body", html("div", "section", all)));
  }
}
