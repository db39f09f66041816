// Draws the blocks of a flame graph. The arrow keys walk through it.

/** @import { Block, Weight } from "../types.js" */
import { html, onKey, styled } from "../base/dom.js";
import { percent } from "../base/format.js";
import { hideTooltip, showTooltip } from "../parts/tooltip.js";

const LEVEL_HEIGHT = 20;
/** A narrower block has no room for a word. */
const LEAST_NAMED_SHARE = 0.035;

/**
 * One module, or one namespace, has one colour.
 * @param {string} name
 */
function hueOf(name) {
  const owner = name.includes("!") ? name.slice(0, name.indexOf("!")) : name.split(".", 2).join(".");
  return 20 + ([...owner].reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 1009, 7) % 9) * 11;
}

/**
 * @param {Block[]} blocks The ancestors of the one that fills the width, that one, and its descendants.
 * @param {object} options
 * @param {string} options.label
 * @param {boolean} options.growsUp
 * @param {number} options.zoom The node that fills the width.
 * @param {(weight: Weight) => string} options.weightText
 * @param {(block: Block) => unknown} options.onOpen
 * @param {(block: Block) => unknown} options.onFunction
 */
export function drawGraph(blocks, { label, growsUp, zoom, weightText, onOpen, onFunction }) {
  const zoomed = blocks.find(({ node }) => node === zoom) ?? blocks[0];
  const nameOf = (/** @type {Block} */ { name }) => name || "all";
  /** @type {(block: Block, point: {x: number, y: number}) => void} */
  const describe = (block, point) =>
    showTooltip(
      point,
      nameOf(block),
      [
        ["with what it calls", `${weightText(block.total)} · ${percent(block.total.share)}`],
        ["itself", `${weightText(block.own)} · ${percent(block.own.share)}`],
      ]
        .slice(0, growsUp ? 1 : 2)
        .map(([what, figure]) => [growsUp ? "by this way" : what, figure]),
    );

  const elements = blocks.map((block) => {
    const width = Math.min(1, block.total.share / zoomed.total.share);
    const looks = [
      block.function === null && "owner",
      block.depth < zoomed.depth && "ancestor",
      block.is_found && "found",
    ];
    const attributes = {
      class: ["block", ...looks].filter(Boolean).join(" "),
      tabindex: block === zoomed ? 0 : -1,
      role: "button",
      "aria-label": `${nameOf(block)}, ${percent(block.total.share)}`,
      click: () => onOpen(block),
      contextmenu: (/** @type {MouseEvent} */ event) => (event.preventDefault(), onFunction(block)),
      pointermove: (/** @type {PointerEvent} */ event) => describe(block, event),
      keydown: (/** @type {KeyboardEvent} */ event) => walk(event, block),
    };
    return styled(html("div", attributes, width > LEAST_NAMED_SHARE && nameOf(block)), {
      left: `${(100 * block.start) / zoomed.total.share}%`,
      width: `${100 * width}%`,
      [growsUp ? "bottom" : "top"]: `${block.depth * LEVEL_HEIGHT}px`,
      "--hue": hueOf(block.name),
    });
  });

  /** @type {(event: KeyboardEvent, from: Block) => void} */
  const walk = (event, from) => {
    const to = (/** @type {Block | undefined} */ block) => () => {
      if (!block) return;
      const element = elements[blocks.indexOf(block)];
      element.focus();
      describe(block, { x: element.getBoundingClientRect().left, y: element.getBoundingClientRect().bottom - 10 });
    };
    const level = (/** @type {number} */ by) => blocks.filter(({ depth }) => depth === from.depth + by);
    // Shares are rounded, so an edge may be missed by a hair.
    const start = from.start + from.total.share * 1e-6;
    const parent = level(-1).findLast((block) => block.start <= start);
    const child = level(1).find(
      (block) => block.start + block.total.share > start && block.start < from.start + from.total.share,
    );
    onKey(event, {
      ArrowUp: to(growsUp ? child : parent),
      ArrowDown: to(growsUp ? parent : child),
      ArrowLeft: to(level(0)[level(0).indexOf(from) - 1]),
      ArrowRight: to(level(0)[level(0).indexOf(from) + 1]),
      Enter: () => onOpen(from),
      c: () => onFunction(from),
    });
  };
  const graph = html(
    "div",
    { class: "graph", role: "group", "aria-label": label, pointerleave: hideTooltip, focusout: hideTooltip },
    elements,
  );
  return styled(graph, { height: `${(blocks[blocks.length - 1].depth + 1) * LEVEL_HEIGHT}px` });
}
