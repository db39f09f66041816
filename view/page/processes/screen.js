// The tree of processes, and one of them in full.

/** @import { ProcessNode } from "../types.js" */
/** @import { Route } from "../base/route.js" */
import { fill, html, onKey, styled } from "../base/dom.js";
import { counted, exactSeconds } from "../base/format.js";
import { icon } from "../base/icons.js";
import { currentRoute, go, linkTo, linkToEvents } from "../base/route.js";
import { closingNotes, emptyState, facts, iconButton, linkButton, messageList, searchBox } from "../parts/controls.js";
import { loadInto } from "../parts/loading.js";
import { Scroller } from "../parts/scroller.js";
import { processFacts, processTitle } from "./facts.js";
import { Tree } from "./tree.js";

/** Deeper processes are not indented further. */
const MOST_LEVELS = 12;

export class ProcessScreen {
  #main = html("section", "result");
  #panel = html("aside", { class: "panel", "aria-label": "Process", hidden: true });
  #count = html("span", { class: "count", role: "status" });
  #header = html("div", { class: "row headings", role: "row" });
  #scroller = new Scroller(this.#header, (index) => this.#drawRow(this.#tree.shown[index]));
  #tree = new Tree([]);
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
    const { processes, messages } = await loadInto(this.#main, "processes", {});
    if (processes.length === 0) {
      return void fill(this.#main, emptyState("tree", "No processes", messageList(messages)));
    }
    const tree = (this.#tree = new Tree(processes));
    const names = [
      "process",
      "id",
      tree.hasTimes && "lifetime",
      tree.isOfSeveralMachines && "machine",
      "exit status",
      "command line",
    ];
    const levels = processes.reduce((most, { depth }) => Math.max(most, Math.min(depth, MOST_LEVELS)), 0);
    const widths = [230 + 16 * levels, 76, tree.hasTimes && 160, tree.isOfSeveralMachines && 180, 100].filter(
      (width) => width !== false,
    );
    fill(
      this.#header,
      names.map(
        (name) => name && html("div", { class: `cell ${name === "id" ? "number" : ""}`, role: "columnheader" }, name),
      ),
    );
    const list = styled(this.#scroller.element, {
      "--columns": `${widths.map((width) => `${width}px`).join(" ")} minmax(300px, 1fr)`,
      "--width": `${widths.reduce((sum, width) => sum + width, 300)}px`,
    });
    list.setAttribute("role", "treegrid");
    list.setAttribute("aria-label", "Processes");
    list.addEventListener("keydown", (event) => this.#onKey(event));
    const search = searchBox("Find a process", (text) => (tree.search(text), this.#update()));
    fill(
      this.#main,
      html("div", "toolbar", this.#count, search.element),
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
    /** @type {(look: string, ...children: import("../base/dom.js").Child[]) => HTMLElement} */
    const cell = (look, ...children) => html("div", { class: `cell ${look}`, role: "gridcell" }, children);
    const [from, to] = tree.lifeOf(node);
    const life = styled(html("span", `life ${node.start ? "begins" : ""} ${node.end ? "ends" : ""}`), {
      "--from": from,
      "--to": to,
    });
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
      styled(cell("branch", twisty, node.name ?? "–"), { "--depth": Math.min(node.depth, MOST_LEVELS) }),
      cell("number", node.id),
      tree.hasTimes && cell("lifetime", (node.start || node.end) && life),
      tree.isOfSeveralMachines && cell("faint", node.host ?? node.file),
      cell(node.exit_status ? "" : "null", node.exit_status ?? "–"),
      cell("code faint", node.command_line ?? node.path),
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
