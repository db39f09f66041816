// The columns of the tree. One that no process has a value for is left out.

/** @import { ProcessNode } from "../types.js" */
/** @import { Track } from "../parts/widths.js" */
/** @import { Child } from "../base/dom.js" */
/** @import { Tree } from "./tree.js" */
import { html, styled } from "../base/dom.js";
import { fullTime, ownPart } from "../base/format.js";
import { track, widthOf } from "../parts/widths.js";

/** Deeper processes are not indented further. */
export const MOST_LEVELS = 12;
/** In pixels, as in the style sheet. */
const [INDENT, TWISTY_WIDTH] = [16, 22];

/** @typedef {{name: string, look?: string, track: Track, draw: (node: ProcessNode) => HTMLElement}} TreeColumn */

/**
 * @param {string} look
 * @param {string | null} title
 * @param {Child[]} children
 */
export function cell(look, title, ...children) {
  return html("div", { class: `cell ${look}`, role: "gridcell", title }, children);
}

/**
 * That of the first column, which has the names.
 * @param {Tree} tree
 */
export function branchTrack({ all }) {
  const widths = new Map([...new Set(all.map(({ name }) => name))].map((name) => [name, widthOf(name ?? "") * 1.06]));
  const widthOfRow = (/** @type {ProcessNode} */ { name, depth }) =>
    (widths.get(name) ?? 0) + INDENT * Math.min(depth, MOST_LEVELS);
  const widest = all.reduce((most, node) => Math.max(most, widthOfRow(node)), widthOf("process"));
  return track(Math.min(Math.ceil(widest) + TWISTY_WIDTH, 480), "calc(2 * var(--sure-width))");
}

/**
 * Those behind the first.
 * @param {Tree} tree
 * @param {string} sharedPath What the names of all traces start with.
 * @returns {TreeColumn[]}
 */
export function columnsOf(tree, sharedPath) {
  /** @type {(name: string, look: string, text: (node: ProcessNode) => string | null, whole?: typeof text) => TreeColumn | false} */
  const ofText = (name, look, text, whole = text) => {
    const texts = [...new Set(tree.all.map((node) => text(node)?.replace(/\d/g, "0") ?? ""))].filter(Boolean);
    const width = texts.reduce((most, own) => Math.max(most, widthOf(own)), widthOf(name));
    const draw = (/** @type {ProcessNode} */ node) =>
      text(node) === null ? cell("null", null, "–") : cell(look, whole(node), text(node));
    return (
      texts.length > 0 && {
        name,
        look,
        track: track(width, tree.all.every(text) ? "var(--sure-width)" : "max(80px, var(--empty-width))"),
        draw,
      }
    );
  };
  const commandOf = (/** @type {ProcessNode} */ node) => node.command_line ?? node.path;
  /** @type {(TreeColumn | false)[]} */
  const columns = [
    ofText("id", "number", ({ id }) => id),
    tree.hasTimes && {
      name: "lifetime",
      track: track(130, "calc(0.7 * var(--sure-width))"),
      draw: (node) => lifeCell(tree, node),
    },
    tree.isOfSeveralMachines &&
      ofText(
        "machine",
        "faint",
        ({ host, file }) => host ?? (file && ownPart(file, sharedPath)),
        ({ file }) => file,
      ),
    ofText("exit status", "", ({ exit_status }) => exit_status),
    tree.all.some(commandOf) && {
      name: "command line",
      track: { least: "160px", most: "max(160px, 100cqw)" },
      draw: (node) => cell("code faint", commandOf(node), commandOf(node)),
    },
  ];
  return columns.filter((column) => column !== false);
}

/**
 * @param {Tree} tree
 * @param {ProcessNode} node
 */
function lifeCell(tree, node) {
  const [from, to] = tree.lifeOf(node);
  const life = html("span", `life ${node.start ? "begins" : ""} ${node.end ? "ends" : ""}`);
  const [start, end] = [node.start, node.end].map((time) => (time ? fullTime(time) : "not in the trace"));
  return cell("lifetime", `Start: ${start}\nEnd: ${end}`, styled(life, { "--from": from, "--to": to }));
}
