// What the rules and indicators have found, the most severe first.

/** @import { Finding } from "../types.js" */
import { fill, html } from "../base/dom.js";
import { grouped } from "../base/format.js";
import { linkToEvents } from "../base/route.js";
import { messageList } from "../parts/controls.js";
import { loadInto } from "../parts/loading.js";
import { firstOf } from "./lists.js";

const FIRST_FINDINGS = 8;

/**
 * @param {HTMLElement} place
 * @param {HTMLElement} card
 */
export async function showHunt(place, card) {
  const { matches, query, summary, is_all: isAll, findings, messages } = await loadInto(place, "hunt", {});
  const all = matches === 1 ? "1 match" : `${grouped(matches)} matches`;
  if (matches > 0) card.firstElementChild?.append(html("a", { class: "all-matches", href: linkToEvents(query) }, all));
  fill(
    place,
    matches > 0 ? firstOf(findings, FIRST_FINDINGS, drawFinding) : html("p", "faint none", "Nothing has matched."),
    !isAll && html("p", "none", html("a", { href: linkToEvents(summary) }, "All that has matched")),
    messageList(messages),
  );
}

/** @param {Finding} finding */
function drawFinding({ level, title, remark, count, query }) {
  return html(
    "div",
    "finding",
    html("span", { class: "level", "data-level": level ?? "" }, level),
    html("a", { href: linkToEvents(query ?? ""), title }, html("bdi", {}, title)),
    html("span", { class: "faint remark", title: remark }, html("bdi", {}, remark)),
    html("span", "figure", grouped(count)),
  );
}
