// A list that may be long, of which more is drawn when it is asked for.

import { html } from "../base/dom.js";
import { grouped } from "../base/format.js";
import { button } from "../parts/controls.js";

const NEXT = 200;

/**
 * @template T
 * @param {T[]} items
 * @param {number} first How many to draw at first.
 * @param {(item: T) => HTMLElement} draw
 * @returns {HTMLElement[]}
 */
export function firstOf(items, first, draw) {
  if (items.length <= first + 1) return items.map(draw);
  const rest = items.slice(first);
  const showMore = () => {
    const next = firstOf(rest, NEXT, draw);
    more.replaceWith(...next);
    (next[0].querySelector("a") ?? next[0]).focus();
  };
  const label =
    rest.length > NEXT + 1
      ? `Show more of the other ${grouped(rest.length)}`
      : `Show the other ${grouped(rest.length)}`;
  const more = html("div", "more-rows", button("expand", label, showMore, "small quiet"));
  return [...items.slice(0, first).map(draw), more];
}
