// Which processes are in sight, after folding and searching.

/** @import { ProcessNode } from "../types.js" */

export class Tree {
  /** @type {Set<ProcessNode> | undefined} Those that match the search, if there is one. */
  found;
  /** @type {Set<ProcessNode>} */
  #folded = new Set();
  /** @type {Map<ProcessNode, ProcessNode>} */
  #parents = new Map();
  #withChildren;
  /** @type {Map<string | null, [number, number]>} For each machine, the first and last start or end. */
  #extents = new Map();

  /** @param {ProcessNode[]} all Each followed by its descendants. */
  constructor(all) {
    /** @type {ProcessNode[]} */
    const path = [];
    for (const node of all) {
      path[node.depth] = node;
      if (node.depth > 0) this.#parents.set(node, path[node.depth - 1]);
      for (const time of [node.start, node.end].filter((it) => it !== null).map(Date.parse)) {
        const [first, last] = this.#extents.get(node.machine) ?? [time, time];
        this.#extents.set(node.machine, [Math.min(first, time), Math.max(last, time)]);
      }
    }
    this.#withChildren = new Set(this.#parents.values());
    this.all = this.shown = all;
    this.hasTimes = this.#extents.size > 0;
    this.isOfSeveralMachines = all.some(({ machine }) => machine !== all[0].machine);
  }

  /** @param {string} key */
  find(key) {
    return this.all.find((node) => node.key === key);
  }

  /** @param {ProcessNode} node */
  hasChildren(node) {
    return this.#withChildren.has(node);
  }

  /** @param {ProcessNode} node */
  isFolded(node) {
    return this.#folded.has(node);
  }

  /**
   * From 0 to 1 of its machine's time. It reaches the edge where the trace has no start or end.
   * @param {ProcessNode} node
   */
  lifeOf({ machine, start, end }) {
    const [first, last] = this.#extents.get(machine) ?? [0, 0];
    const placeOf = (/** @type {string} */ time) => 0.05 + (0.9 * (Date.parse(time) - first)) / (last - first || 1);
    return [start ? placeOf(start) : 0, end ? placeOf(end) : 1];
  }

  /**
   * @param {ProcessNode} node
   * @param {boolean} isFolded
   */
  fold(node, isFolded) {
    if (isFolded) this.#folded.add(node);
    else this.#folded.delete(node);
    this.#choose();
  }

  /** @param {string} text */
  search(text) {
    const wanted = text.trim().toLowerCase();
    const matches = (/** @type {ProcessNode} */ { name, id, command_line, path, user }) =>
      [name, id, command_line, path, user].some((own) => own?.toLowerCase().includes(wanted));
    this.found = wanted ? new Set(this.all.filter(matches)) : undefined;
    this.#folded.clear();
    this.#choose();
  }

  #choose() {
    // A match brings its ancestors along. The loop also visits what it adds.
    const wanted = new Set(this.found ?? this.all);
    for (const node of wanted) wanted.add(this.#parents.get(node) ?? node);
    let foldedAt = Infinity;
    this.shown = this.all.filter((node) => {
      if (node.depth > foldedAt) return false;
      foldedAt = this.#folded.has(node) ? node.depth : Infinity;
      return wanted.has(node);
    });
  }
}
